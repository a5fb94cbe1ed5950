# The scene of bench/scenes/walkers.
extends Node2D

const SIDE := 4800.0

var state := 1
var bodies := []
var velocities := PoolVector2Array()


func between(low: float, high: float) -> float:
	state = state * 48271 % 2147483647
	return low + (high - low) * state / 2147483647.0


func add_body(body: PhysicsBody2D, shape: Shape2D, at: Vector2) -> void:
	body.shape_owner_add_shape(body.create_shape_owner(body), shape)
	body.position = at
	add_child(body)


func _ready() -> void:
	for way in [Vector2.LEFT, Vector2.RIGHT, Vector2.UP, Vector2.DOWN]:
		var wall := RectangleShape2D.new()
		wall.extents = way.abs() * 8 + way.tangent().abs() * SIDE / 2
		add_body(StaticBody2D.new(), wall, Vector2.ONE * SIDE / 2 + way * (SIDE / 2 + 8))
	var box := RectangleShape2D.new()
	box.extents = Vector2(8, 8)
	for _index in 10000:
		bodies.append(KinematicBody2D.new())
		add_body(bodies.back(), box, Vector2(between(8, SIDE - 8), between(8, SIDE - 8)))
		velocities.append(Vector2(between(-90, 90), between(-90, 90)))


func _physics_process(_delta: float) -> void:
	for index in bodies.size():
		bodies[index].move_and_slide(velocities[index])
