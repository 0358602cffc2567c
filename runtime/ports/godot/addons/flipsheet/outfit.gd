@tool
class_name FlipsheetOutfit
extends RefCounted
## What a character wears. It has no time, so a look can change mid-clip.

## A look's name by its slot's. One that an atlas lacks is remembered, and does not show.
var looks: Dictionary[String, String] = {}


## An empty look leaves the slot bare. An unknown name returns false and changes nothing.
func wear(atlas: FlipsheetAtlas, slot: String, look: String, character := "") -> bool:
	var found := atlas.find_slot(slot, character)
	if not found or (look and look not in found.looks):
		return false
	looks[found.name] = look
	return true


## The step's frame and what is worn with it, back to front.
func layers(atlas: FlipsheetAtlas, step: FlipsheetStep) -> Array[FlipsheetFrame]:
	var found: Array[FlipsheetFrame] = [step.frame]
	var behind := 0
	for name in atlas.slots:
		var slot := atlas.slots[name]
		var look: Dictionary = slot.looks.get(looks.get(name, ""), {})
		if step.frame not in look:
			continue
		if slot.behind or name in step.behind:
			found.insert(behind, look[step.frame])
			behind += 1
		else:
			found.append(look[step.frame])
	return found
