# Runs the scene that SCENE names for FRAMES frames. With --fixed-fps 60, each frame has one step of physics.
extends Node2D

var frames_left := int(OS.get_environment("FRAMES"))


func _ready() -> void:
	var scene := OS.get_environment("SCENE")
	add_child(load("res://%s.gd" % (scene if scene in ["walkers", "updates"] else "tiles")).new())


func _process(_delta: float) -> void:
	frames_left -= 1
	if frames_left == 0:
		print("done")
		get_tree().quit()
