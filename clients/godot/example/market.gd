extends Node2D
## A tiny game. It owns the map and the purse, and Townsfolk does the talking.

var _goods := {"coin": 10}
var _flags := {}

@onready var _conversation: TownsfolkConversation = $Conversation
@onready var _gorun: Node2D = $Gorun
@onready var _player: Node2D = $Player
@onready var _purse: Label = $Box/Purse
@onready var _said: Label = $Box/Said
@onready var _listener: OptionButton = $Box/Listener
@onready var _line: LineEdit = $Box/Line


func _ready() -> void:
	_listener.add_item("Maud")
	_listener.add_item("Gorun")
	_purse.text = str(_goods)
	_line.text_submitted.connect(_on_text_submitted)
	_conversation.effect_received.connect(_on_effect_received)
	_conversation.replied.connect(_on_replied)
	_conversation.failed.connect(_on_failed)
	_line.grab_focus()

	var stroll := create_tween().set_loops()
	stroll.tween_property(_gorun, "position:x", 1050.0, 15.0)
	stroll.tween_property(_gorun, "position:x", 100.0, 15.0)


func _on_text_submitted(text: String) -> void:
	var world := {
		"at": _player.position,
		"positions": {"gorun": _gorun.position},
		"goods": _goods,
		"flags": _flags,
	}
	_conversation.ask(_listener.get_item_text(_listener.selected), text, world)


func _on_effect_received(_npc: String, effect: Dictionary) -> void:
	match effect["type"]:
		"give":
			_goods[effect["good"]] = _goods.get(effect["good"], 0) + effect["count"]
		"take":
			_goods[effect["good"]] -= effect["count"]
		"set":
			_flags[effect["flag"]] = effect["value"]


func _on_replied(npc: String, reply: Dictionary) -> void:
	_said.text = "%s: %s" % [npc, reply["text"]]
	_purse.text = str(_goods)
	_line.clear()


func _on_failed(_npc: String, error: Dictionary) -> void:
	_said.text = error["message"]
