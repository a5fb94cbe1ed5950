# The scene of bench/scenes/updates.
extends Node2D


class Drifter:
	extends Node2D

	func _physics_process(_delta: float) -> void:
		position.x = position.x + 0.25


func _ready() -> void:
	for row in 100:
		for column in 100:
			var drifter := Drifter.new()
			drifter.position = Vector2(column, row) * 40
			# Wend's side draws nothing either.
			drifter.visible = false
			add_child(drifter)
