@tool
extends RefCounted
## Reads an atlas's JSON, and checks it.

const Value := preload("json_value.gd")
const ClipReader := preload("clip_reader.gd")
const NEWEST_VERSION := 2
const MOST_FRAMES := 200_000

var _atlas := FlipsheetAtlas.new()
var _entries: Dictionary[String, Value] = {}
var _entry_pages: Dictionary[String, int] = {}
var _scale := 1.0


func read(text: String) -> FlipsheetAtlas:
	var faults: Array[String] = []
	var json := JSON.new()
	if json.parse(text.trim_prefix("\ufeff")) == OK:
		_read_root(Value.new(json.data, faults))
	else:
		var where := [json.get_error_line() + 1, json.get_error_message()]
		faults.append("line %d: this is not valid JSON: %s" % where)
	if faults:
		_atlas = FlipsheetAtlas.new()
		_atlas.error = faults[0]
	return _atlas


func _read_root(root: Value) -> void:
	var keys: Dictionary = root.data if root.data is Dictionary else {}
	if not ("frames" in keys or "textures" in keys):
		var project := "this is a project, not an atlas; export it first"
		root.faults.append(project if "sources" in keys else "this JSON is not an atlas")
		return
	var own := root.at("meta").at("flipsheet")
	if not own.exists():
		root.faults.append("this is another tool's atlas; open it in Flipsheet and export it")
		return
	var version := own.at("version").integer(1, 1 << 31)
	if version > NEWEST_VERSION:
		var why := "format version %d is from a newer Flipsheet; this add-on reads up to version %d"
		own.at("version").fail(why % [version, NEWEST_VERSION])
		return

	for page in root.at("textures").items():
		_read_page(page, page.at("frames"))
	if _atlas.images.is_empty():
		_read_page(root.at("meta"), root.at("frames"))
	_atlas.premultiplied = own.at("premultiplied").flag()
	if own.at("scale").exists():
		_scale = own.at("scale").number(0.001, 1000.0)
	for item in own.at("frames").items():
		_read_frame(item)
	if _atlas.frames.size() > MOST_FRAMES:
		own.at("frames").fail("it is over the limit of 200,000 frames")
	ClipReader.new(_atlas).read(own)
	for item in own.at("slots").items():
		_read_slot(item)
	for item in own.at("characters").items():
		if item.text() in _atlas.characters:
			item.fail('two characters are named "%s"' % item.text())
		_atlas.characters.append(item.text())


func _read_page(page: Value, list: Value) -> void:
	var named: Dictionary[String, Value] = {}
	if list.data is Array:
		for entry in list.items():
			named.get_or_add(entry.at("filename").text_or(), entry)
	else:
		for name: String in list.fields():
			named[name] = list.at(name)
	_entries.merge(named)
	for name in named:
		_entry_pages.get_or_add(name, _atlas.images.size())
	_atlas.images.append(page.at("image").text_or())
	var size := page.at("size")
	_atlas.page_sizes.append(_pair(size, "w", "h") if size.exists() else Vector2i.ZERO)


func _pair(value: Value, x: String, y: String, least := 0) -> Vector2i:
	return Vector2i(value.at(x).integer(least), value.at(y).integer(least))


func _read_frame(item: Value) -> void:
	var frame := FlipsheetFrame.new()
	frame.name = item.at("name").text()
	frame.pivot = item.at("pivot").vector()
	if frame.name in _atlas.frames:
		item.fail('two frames are named "%s"' % frame.name)
	_atlas.frames[frame.name] = frame
	var origin := item.at("origin").vector() if item.at("origin").exists() else Vector2.ZERO
	if item.at("pieces").exists():
		if not item.at("blank").flag():
			_read_diced(frame, item, origin)
	elif frame.name not in _entries:
		item.at("name").fail('the atlas has no frame named "%s"' % frame.name)
	else:
		var entry := _entries[frame.name]
		var stored := entry.at("frame")
		var rect := Rect2i(_pair(stored, "x", "y"), _pair(stored, "w", "h"))
		if entry.at("spriteSourceSize").exists():
			origin += _pair(entry.at("spriteSourceSize"), "x", "y", -32767) / _scale
		if rect.has_area() and not item.at("blank").flag():
			var page := _entry_pages[frame.name]
			frame.pieces.append(_piece(stored, page, rect, entry.at("rotated").flag(), origin))


func _read_diced(frame: FlipsheetFrame, item: Value, origin: Vector2) -> void:
	var trim := _integers(item.at("trim"), 4, -32767)
	for piece in item.at("pieces").items():
		var n := _integers(piece, 8, 0)
		var rect := Rect2i(n[1], n[2], n[3], n[4])
		if n[7] > 1:
			piece.fail("its last number must be 0 or 1")
		if not rect.has_area() or n[5] + n[3] > trim[2] or n[6] + n[4] > trim[3]:
			piece.fail("it is empty, or lies outside its frame")
		var corner := origin + Vector2(trim[0] + n[5], trim[1] + n[6]) / _scale
		frame.pieces.append(_piece(piece, n[0], rect, n[7] == 1, corner))


func _integers(list: Value, count: int, least: int) -> PackedInt32Array:
	var numbers := PackedInt32Array()
	for item in list.exactly(count):
		numbers.append(item.integer(least))
	return numbers


## [param rect] has the corner on the page, and the upright size.
func _piece(
	place: Value, page: int, rect: Rect2i, rotated: bool, corner: Vector2
) -> FlipsheetFrame.Piece:
	var piece := FlipsheetFrame.Piece.new()
	var across := Vector2.RIGHT / _scale
	var down := Vector2.DOWN / _scale
	piece.page = page
	piece.source = rect
	piece.transform = Transform2D(across, down, corner)
	if rotated:
		piece.source.size = Vector2(rect.size.y, rect.size.x)
		piece.transform = Transform2D(-down, across, corner + down * rect.size.y)
	if page >= _atlas.page_sizes.size():
		place.fail("it is on a page that the atlas does not have")
		return piece
	var size := _atlas.page_sizes[page]
	if size and not Rect2(Vector2.ZERO, size).encloses(piece.source):
		place.fail("it lies outside its %dx%d page" % [size.x, size.y])
	return piece


func _read_slot(item: Value) -> void:
	var slot := FlipsheetAtlas.Slot.new()
	slot.name = item.at("name").text()
	slot.behind = item.at("behind").flag()
	if slot.name in _atlas.slots:
		item.fail('two slots are named "%s"' % slot.name)
	_atlas.slots[slot.name] = slot
	for look in item.at("looks").items():
		var name := look.at("name").text()
		if name.is_empty() or name in slot.looks:
			look.fail("it needs a name of its own")
		var pairs := look.at("frames")
		slot.looks[name] = {}
		for body: String in pairs.fields():
			var worn := pairs.at(body)
			for wanted: String in [body, worn.text()]:
				if wanted not in _atlas.frames:
					worn.fail('the atlas has no frame named "%s"' % wanted)
					return
			slot.looks[name][_atlas.frames[body]] = _atlas.frames[worn.text()]
