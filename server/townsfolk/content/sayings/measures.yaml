# Distances, directions, times and lists, wherever they are said.
unit: metres
way: "{metres} {unit} {bearing}"
way_here: right here

# `go` takes each of a game's words for a point. The first is the one that is said.
compass_north: north
compass_north_east: north east
compass_east: east
compass_south_east: south east
compass_south: south
compass_south_west: south west
compass_west: west
compass_north_west: north west

# May also use {hour12}, from 1 to 12. Variants share the day evenly between them, from midnight.
clock: "{hour}:{minute}"

list_next: "{others}, {next}"
list_and: "{others} and {last}"
list_or: "{others} or {last}"
