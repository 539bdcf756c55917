facts:
  Engineer Halvorsen:
    duty_role: "Chief of power and heating plant"
    winters_completed: "6"
    home_port: "Tromso, Norway"
  Kestrel Station:
    aliases: [the station, the base]
    about: "Built in 1998 on hydraulic legs, which are jacked up every summer to clear the drift. Funded jointly by Norway and Chile. The mascot is a plastic flamingo."
    elevation_asl: "2,140 m"
    winter_headcount: "14"
    record_low_temp: "-78.4 C"
  main generator:
    aliases: [G1]
    rated_output: "180 kW"
    fuel_grade: "AN8 kerosene"
    service_interval: "500 running hours"
    restart_procedure: "Reset breaker 4, prime for 10 s, hold the green button."
  backup generator:
    aliases: [G2]
    rated_output: "60 kW"
    installed_location: "Red container, 80 m upwind"
    switchover_delay: "45 s"
  wind turbine:
    hub_height: "24 m"
    cutout_windspeed: "28 m/s"
    known_fault: "Blade icing trips the vibration sensor."
  snow melter:
    daily_yield: "1,800 litres"
    loading_schedule: "08:00 and 16:00"
    heat_source: "Generator exhaust"
  fuel farm:
    storage_capacity: "400,000 litres"
    exclusion_radius: "No flame within 50 m"
    spill_response: "Close the yellow valve and lay absorbent mats."
  snowmobile:
    aliases: [skidoo]
    max_range: "140 km"
    top_speed: "70 km/h"
    key_custodian: "Mateo Rojas"
    cold_start_procedure: "Heat the block for 20 minutes, then full choke."
  tracked tractor:
    aliases: [PistenBully]
    towing_limit: "30 tonnes"
    seat_count: "5"
    required_licence: "Class T field permit"
  Twin Otter:
    payload_limit: "1,100 kg"
    next_arrival: "12 November"
    flight_time_to_coast: "3 h 20 min"
  supply ship:
    aliases: [Aurora]
    next_arrival: "9 January"
    departure_port: "Punta Arenas"
    cargo_manifest: [fuel, frozen food, spare parts]
  skiway:
    usable_length: "2,400 m"
    marked_with: "Black flags every 100 m"
  VHF radio:
    working_channel: "6"
    emergency_channel: "16"
    battery_endurance: "5 h in the cold"
  satellite link:
    bandwidth: "512 kbit/s"
    availability_window: "06:00 to 11:00"
    per_user_quota: "200 MB a week"
  galley:
    meal_times: ["07:00", "12:30", "18:30"]
    installed_location: "Module B, upper deck"
    cleaning_rota: "By bunk number, one day each"
  medical bay:
    installed_location: "Module A, beside the airlock"
    bed_count: "2"
    consultation_hours: "09:00 to 10:00"
  sauna:
    setpoint_temp: "85 C"
    operating_days: [Wednesday, Saturday]
    max_occupancy: "6"
  showers:
    time_allowance: "2 minutes, twice a week"
    installed_location: "Module C, lower deck"
  ice lab:
    setpoint_temp: "-25 C"
    access_code: "4471"
    responsible_person: "Dr Tanaka"
  clean air lab:
    measured_quantities: [carbon dioxide, methane, soot]
    distance_from_station: "900 m"
    prohibited_items: [engines, perfume, cigarettes]
  ice drill:
    depth_reached: "1,862 m"
    core_diameter: "98 mm"
    known_fault: "The cutters jam in warm ice."
  weather balloon:
    launch_time: "11:00 daily"
    lift_gas: "Helium"
    burst_altitude: "31 km"
  telescope:
    observation_target: "The cosmic microwave background"
    mirror_diameter: "3 m"
    responsible_person: "Dr Novak"
  Dr Tanaka:
    aliases: [Tanaka]
    research_field: "Ancient climate"
    radio_callsign: "Kilo 2"
    spoken_languages: [Japanese, English]
  Dr Novak:
    aliases: [Novak]
    research_field: "Cosmology"
    shift_hours: "22:00 to 06:00"
    bunk_assignment: "C-11"
  Mateo Rojas:
    aliases: [Mateo]
    duty_role: "Vehicle mechanic"
    radio_callsign: "Kilo 7"
    home_port: "Valparaiso"
  Ines Rojas:
    aliases: [Ines]
    duty_role: "Physician"
    spoken_languages: [Spanish, French, English]
    about: "Mateo's elder sister. Ten years an army surgeon. She once pulled her own tooth using a mirror, and knits a hat for every newcomer."
  Commander Obi:
    aliases: [Obi]
    approval_authority: [field trips, flights, alcohol issue]
    office_location: "Module A, room 1"
    winters_completed: "3"
  Depot North:
    distance_from_station: "45 km"
    stock_inventory: [tent, stove, 20 days of rations]
  Depot South:
    distance_from_station: "110 km"
    last_inspected: "February"
  crevasse field:
    bearing_from_station: "South-east, 135 degrees"
    crossing_procedure: "Rope up in threes and probe each step."
    incident_count: "4 falls since 1998"
  penguin colony:
    species_present: "Emperor"
    population_estimate: "7,000 pairs"
    min_approach_distance: "30 m"
  frostbite:
    early_indicators: "White, waxy, numb skin"
    first_aid_procedure: "Rewarm in water at 38 C. Do not rub."
  whiteout:
    required_action: "Stop, clip to the hand line and call in."
    typical_duration: "6 to 30 hours"
  fire alarm:
    muster_point: "The garage"
    signal_pattern: "Three long blasts"
    test_schedule: "Fridays at 15:00"
  parka:
    issue_point: "Stores, Module C"
    rated_min_temp: "-60 C"
    fill_material: "Goose down"
  polar night:
    onset_date: "4 May"
    end_date: "9 August"
  waste:
    sorting_scheme: "Blue for metal, green for food, black for the rest"
    final_destination: "Shipped to Chile"
