@tool
class_name FlipsheetEvent
extends RefCounted
## An event that the artist put on a step, or a notice, whose name is empty.

enum Kind { AUTHORED, LOOPED, FINISHED }

var kind := Kind.AUTHORED
var name := ""
var value := ""
var clip := ""
## The step that holds an authored event.
var step := 0
