# Moraf and Gorun Iksa come from WorldForge's cyphesis, as does the idea of a village that runs on
# pigs. The words and the other people are ours. Metres; x runs east and y north.
world:
  name: Moraf
  spawns: [[12, 10]]
  earshot: 15
  purse: {coin: 10}

places:
  sty:
    position: [-7, -9]
    description: Pigs shove at a trough behind a gate that is tied shut with string. An old sow has the dry corner.
  pump:
    position: [30, 24]
    description: An iron pump stands in a ring of trodden mud. Its handle is worn bright by people who came for the talk.
  butchery:
    position: [46, -14]
    description: Hams hang from every beam, over a block that has been scrubbed hollow.
  inn:
    position: [24, 54]
    description: A crooked ladle hangs over the door, which drips. Inside are a barrel, a bench and a table for cards.
  guardhouse:
    position: [-24, 36]
    description: It holds a stove, a rack of spears in order of height, and a good many candle ends.
  jetty:
    position: [84, 22]
    description: Grey planks run out over slow green water. There is a post for the barge, and no barge.
  mill:
    position: [74, 70]
    description: The wheel is still and the shutters are closed. Through a crack you can see where the stone should be.
  chapel:
    position: [-18, 88]
    description: It has four benches and a bell. Beside it lie eleven graves, very well weeded.
  south field:
    position: [22, -62]
    description: Pegs and string divide the grass into plots, each waiting for a settler with a deed.
  oaks:
    position: [-82, 2]
    description: The ground is all acorns. Among the marks of trotters are some large paw prints, which come from the forest.
  forest:
    position: [-108, 52]
    description: The trees close overhead. Wolf tracks cross the path, and from far to the north comes a dry clicking.
  mausoleum:
    position: [-127, 149]
    description: It is a block of bare stone with no door and no name. Bony feet have worn a path all round it.
  hollow stump:
    position: [-60, 118]
    hidden: true
    description:
      - when: {hour: [21, 5]}
        text: >-
          Fresh acorns gleam in the dark, in neat rows. Far off among the trees something rattles a
          pail and calls, with no breath, for pigs that died centuries ago. It waits a long time.
      - text: >-
          Acorns lie inside in neat rows. Behind them is a tiny trough, carved with a pig and worn
          smooth by finger bones. You leave it all as it lies. Whoever fills it comes after dark.
