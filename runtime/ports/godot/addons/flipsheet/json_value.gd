@tool
extends RefCounted
## A JSON value that knows its place in the file.
##
## One of the wrong kind is noted in [member faults] and gives a harmless value, so that a reader
## can go on and look there once.

const Value := preload("json_value.gd")

var data: Variant
## Shared by all the values of a file.
var faults: Array[String]

var _path: String


func _init(parsed: Variant, found: Array[String], path := "") -> void:
	data = parsed
	faults = found
	_path = path


func fail(reason: String) -> void:
	if faults.is_empty():
		faults.append("%s: %s" % [_path.trim_prefix("."), reason])


func exists() -> bool:
	return data != null


func at(key: String) -> Value:
	return Value.new(fields().get(key) if exists() else null, faults, _path + "." + key)


func fields() -> Dictionary:
	return data if _is(TYPE_DICTIONARY, "an object") else {}


## A missing list is empty.
func items() -> Array[Value]:
	var found: Array[Value] = []
	if exists() and _is(TYPE_ARRAY, "a list"):
		for item: Variant in data:
			found.append(Value.new(item, faults, "%s[%d]" % [_path, found.size()]))
	return found


## Always gives [param size] values.
func exactly(size: int) -> Array[Value]:
	var found := items()
	if found.size() != size:
		fail("it must be a list of %d numbers" % size)
		found.resize(size)
		found.fill(self)
	return found


func text() -> String:
	return data if _is(TYPE_STRING, "text") else ""


func text_or(otherwise := "") -> String:
	return text() if exists() else otherwise


func flag() -> bool:
	return exists() and _is(TYPE_BOOL, "true or false") and data


func number(least := -1e6, most := 1e6) -> float:
	if _is(TYPE_FLOAT, "a number"):
		if data >= least and data <= most:
			return data
		fail("it must be from %s to %s" % [String.num(least), String.num(most)])
	return least


func integer(least := 0, most := 32767) -> int:
	var found := number(least, most)
	if found != floorf(found):
		fail("it must be a whole number")
	return int(found)


## A missing count is zero.
func count(most: int) -> int:
	return integer(0, most) if exists() else 0


func vector() -> Vector2:
	var parts := exactly(2)
	return Vector2(parts[0].number(), parts[1].number())


func _is(type: Variant.Type, what: String) -> bool:
	if typeof(data) != type:
		fail("it must be " + what if exists() else "it is missing")
	return typeof(data) == type
