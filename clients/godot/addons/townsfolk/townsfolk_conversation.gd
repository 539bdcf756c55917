class_name TownsfolkConversation
extends Node
## One player's talk with any of the NPCs of [code]townsfolk api[/code].

## [param reply] has the service's fields: text, facts, directions, choices, effects and more.
signal replied(npc: String, reply: Dictionary)
## Comes for each of a reply's effects, before [signal replied]. Pass over a type you do not know.
signal effect_received(npc: String, effect: Dictionary)
## [param error] has a code and a message, and may have a param and a refused_memory.
signal failed(npc: String, error: Dictionary)

@export var url := "http://127.0.0.1:4010"
@export var token := ""
@export_range(0.1, 120.0) var timeout_seconds := 10.0
## Scales each [Vector2] that is sent. A [Vector3] is in metres already.
@export_range(0.01, 1000.0, 0.01, "or_greater") var pixels_per_metre := 16.0

var _memory: Variant = null
var _request: HTTPRequest = null
var _npc := ""
var _deadline := 0


func _init() -> void:
	# Games often pause while a dialogue box is open.
	process_mode = Node.PROCESS_MODE_ALWAYS


func _process(_delta: float) -> void:
	# HTTPRequest's own timeout is a Timer, which may stop with Engine.time_scale.
	if is_busy() and Time.get_ticks_msec() > _deadline:
		_fail("timeout", "No reply came from %s in %s s." % [url, timeout_seconds])


func _exit_tree() -> void:
	cancel()


## Says a line. [param world] has the keywords of /v1/ask, in which a position may be a vector.
## [signal replied] or [signal failed] follows, and never before this returns.
func ask(npc: String, text: String, world: Dictionary = {}) -> void:
	# A second line would carry goods that the reply to the first may be about to take.
	if is_busy():
		_refuse.call_deferred(npc, "busy", "The last line has not been answered yet.")
		return
	var body: Dictionary = _to_json(world)
	body.merge({"npc": npc, "text": text, "memory": _memory}, true)
	var headers := PackedStringArray(["Content-Type: application/json"])
	if not token.is_empty():
		headers.append("Authorization: Bearer " + token.strip_edges())

	# Each line has its own, so that a late answer is never taken for the next line's.
	_request = HTTPRequest.new()
	add_child(_request)
	_request.request_completed.connect(_on_request_completed)
	_npc = npc
	_deadline = Time.get_ticks_msec() + int(timeout_seconds * 1000.0)
	var address := url.trim_suffix("/") + "/v1/ask"
	var status := _request.request(address, headers, HTTPClient.METHOD_POST, JSON.stringify(body))
	if status != OK:
		_hang_up()
		var message := "Cannot reach %s: %s." % [url, error_string(status)]
		_refuse.call_deferred(npc, "unreachable", message)


## Whether a line is waiting for its reply.
func is_busy() -> bool:
	return _request != null


## Gives up the line that is waiting, as if it had never been said.
func cancel() -> void:
	if is_busy():
		_hang_up()
		_refuse.call_deferred(_npc, "cancelled", "The line was cancelled.")


## Text to keep with the player's saved game.
func save() -> String:
	return "" if _memory == null else JSON.stringify(_memory)


## Takes what [method save] gave, or nothing to start afresh, and cancels a line that is waiting.
## For any other text it returns [constant ERR_INVALID_DATA], and changes nothing.
func restore(saved: String = "") -> Error:
	var memory := _object_in(saved)
	if memory.is_empty() and not saved.is_empty():
		return ERR_INVALID_DATA
	cancel()
	_memory = null
	if not memory.is_empty():
		_memory = memory
	return OK


## The [code]at[/code] of one of a reply's directions, in a 2D scene.
func to_2d(at: Array) -> Vector2:
	return Vector2(at[0], -at[1]) * pixels_per_metre


## The same on the ground of a 3D scene, where north is [constant Vector3.FORWARD].
func to_3d(at: Array) -> Vector3:
	return Vector3(at[0], 0.0, -at[1])


func _on_request_completed(
	result: int, status: int, _headers: PackedStringArray, body: PackedByteArray
) -> void:
	if result != HTTPRequest.RESULT_SUCCESS:
		var advice := "Is townsfolk api running there?"
		_fail("unreachable", "Cannot reach %s (HTTPRequest result %d). %s" % [url, result, advice])
		return
	var answer := _object_in(body.get_string_from_utf8())
	if status == 200 and answer.get("text") is String and answer.get("memory") is Dictionary:
		_accept(answer)
	elif answer.get("error") is Dictionary and answer["error"].has_all(["code", "message"]):
		_accept_refusal(answer["error"])
	else:
		_fail("bad_response", "%s answered HTTP %d, but not as Townsfolk does." % [url, status])


func _accept(reply: Dictionary) -> void:
	var npc := _npc
	_memory = reply["memory"].duplicate(true)
	_hang_up()
	for effect in reply.get("effects", []):
		effect_received.emit(npc, effect)
	replied.emit(npc, reply)


func _accept_refusal(error: Dictionary) -> void:
	# To send it again would have every later line refused too.
	if str(error.get("param")).get_slice(".", 0) == "memory":
		error["refused_memory"] = save()
		_memory = null
	_hang_up()
	failed.emit(_npc, error)


func _fail(code: String, message: String) -> void:
	_hang_up()
	_refuse(_npc, code, message)


func _refuse(npc: String, code: String, message: String) -> void:
	failed.emit(npc, {"code": code, "message": message})


func _hang_up() -> void:
	if _request != null:
		_request.request_completed.disconnect(_on_request_completed)
		_request.cancel_request()
		_request.queue_free()
		_request = null


func _to_json(value: Variant) -> Variant:
	if value is Vector2 or value is Vector2i:
		return [value.x / pixels_per_metre, -value.y / pixels_per_metre]
	if value is Vector3 or value is Vector3i:
		return [value.x, -value.z]
	if value is Dictionary:
		var fields := {}
		for key in value:
			fields[key] = _to_json(value[key])
		return fields
	return value


## Empty if the text is anything but a JSON object.
func _object_in(text: String) -> Dictionary:
	var json := JSON.new()
	if json.parse(text) == OK and json.data is Dictionary:
		return _with_integers(json.data)
	return {}


## Godot reads every number as a float, and a count of 2.0 hams is no use to a game.
func _with_integers(value: Variant) -> Variant:
	if value is float and value == floorf(value):
		return int(value)
	if value is Dictionary:
		for key in value.keys():
			value[key] = _with_integers(value[key])
	elif value is Array:
		for index in value.size():
			value[index] = _with_integers(value[index])
	return value
