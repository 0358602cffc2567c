@tool
class_name FlipsheetFrame
extends RefCounted
## A picture of an atlas, with its pivot.

var name := ""
## In the untrimmed frame's pixels, as boxes and points are.
var pivot := Vector2.ZERO
## One for a plain frame, several for a diced one, and none for a blank one.
var pieces: Array[Piece] = []


## A rectangle of a page.
class Piece:
	var page := 0
	var source := Rect2()
	## From the pixels of [member source] to the untrimmed frame's. It undoes any rotation.
	var transform := Transform2D.IDENTITY
