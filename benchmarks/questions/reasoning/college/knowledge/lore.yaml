facts:
  Professor Vane: {kind: lecturer, dens in: Star Loft, gown trim: silver, years chalked: 31, grump rating: 7, tea of choice: oolong, answers to: Dean Orla}
  Doctor Mott: {kind: lecturer, dens in: Fume Cellar, gown trim: green, years chalked: 12, grump rating: 9, tea of choice: nettle, answers to: Professor Vane}
  Professor Ashby: {kind: lecturer, dens in: Map Room, gown trim: silver, years chalked: 24, grump rating: 2, answers to: Dean Orla}
  Doctor Finch: {kind: lecturer, gown trim: crimson, years chalked: 3, grump rating: 4, tea of choice: oolong, answers to: Professor Ashby}
  Dean Orla: {kind: officer, dens in: Oak Study, gown trim: gold, years chalked: 38, tea of choice: jasmine}
  Bursar Crake: {kind: officer, grump rating: 8, tea of choice: nettle, answers to: Dean Orla}
  Nia: {kind: student, sworn house: Heron, shepherded by: Professor Vane, merit beads: 48, late marks: 1, signed up for: [Astronomy, Logic], desk buddy: Tom}
  Tom: {kind: student, sworn house: Badger, shepherded by: Doctor Mott, merit beads: 15, late marks: 11, signed up for: [Alchemy, Logic], desk buddy: Nia}
  Priya: {kind: student, sworn house: Heron, shepherded by: Professor Ashby, merit beads: 62, late marks: 0, signed up for: [Cartography, Astronomy, Runes], desk buddy: Olek}
  Olek: {kind: student, sworn house: Fox, shepherded by: Doctor Mott, merit beads: 27, late marks: 6, signed up for: [Alchemy, Botany], desk buddy: Priya}
  Bea: {kind: student, sworn house: Badger, shepherded by: Doctor Finch, merit beads: 33, late marks: 4, signed up for: [Rhetoric, Logic]}
  Cal: {kind: student, sworn house: Heron, merit beads: 9, late marks: 8, signed up for: [Botany, Alchemy]}
  Yusuf: {kind: student, shepherded by: Professor Vane, merit beads: 40, late marks: 2, signed up for: [Astronomy, Runes]}
  Star Loft: {kind: room, tucked in: North Wing, perch count: 18, stair climb: 140 steps, key held by: Professor Vane}
  Fume Cellar: {kind: room, tucked in: South Wing, perch count: 24, stair climb: 16 steps, key held by: Doctor Mott}
  Map Room: {kind: room, tucked in: North Wing, perch count: 30, stair climb: 55 steps, key held by: Bursar Crake}
  Echo Hall: {kind: room, tucked in: East Wing, perch count: 200, stair climb: 5 steps, key held by: Bursar Crake}
  Oak Study: {kind: room, tucked in: East Wing, perch count: 6, stair climb: 70 steps, key held by: Dean Orla}
  Glasshouse: {kind: room, tucked in: South Wing, perch count: 14, stair climb: 2 steps}
  Astronomy: {kind: course, fronted by: Professor Vane, meets in: Star Loft, slog hours: 9 hours, bell day: Monday, quill fee: 12 crowns}
  Alchemy: {kind: course, fronted by: Doctor Mott, meets in: Fume Cellar, slog hours: 14 hours, bell day: Tuesday, quill fee: 30 crowns}
  Cartography: {kind: course, fronted by: Professor Ashby, meets in: Map Room, slog hours: 7 hours, bell day: Monday, quill fee: 18 crowns}
  Logic: {kind: course, fronted by: Professor Vane, meets in: Echo Hall, slog hours: 11 hours, bell day: Friday, quill fee: 4 crowns}
  Rhetoric: {kind: course, fronted by: Doctor Finch, meets in: Echo Hall, slog hours: 3 hours, bell day: Thursday, quill fee: 6 crowns}
  Botany: {kind: course, fronted by: Doctor Mott, meets in: Glasshouse, slog hours: 5 hours, bell day: Friday, quill fee: 10 crowns}
  Runes: {kind: course, slog hours: 8 hours, quill fee: 22 crowns}
  Heron: {kind: house, rally cry: Stand Tall, cup tally: 13}
  Badger: {kind: house, rally cry: Dig Deep, cup tally: 7}
  Fox: {kind: house}
