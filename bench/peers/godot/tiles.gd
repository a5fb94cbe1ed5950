# The scenes of bench/scenes/tiles. bench/run writes field.json and tiles.png beside a copy of this project.
extends Node2D

const SIDE := 200
const KINDS := 32

var scene := OS.get_environment("SCENE")
var camera := Camera2D.new()
var texture := ImageTexture.new()
var sprites := []
var steps := PoolVector2Array()


func region_of(tile: int) -> Rect2:
	return Rect2(tile % KINDS * 16, tile / KINDS * 16, 16, 16)


func add_layers() -> void:
	var tile_set := TileSet.new()
	for tile in 2 * KINDS:
		tile_set.create_tile(tile)
		tile_set.tile_set_texture(tile, texture)
		tile_set.tile_set_region(tile, region_of(tile))
	var file := File.new()
	file.open("res://field.json", File.READ)
	for gids in parse_json(file.get_as_text()):
		var layer := TileMap.new()
		layer.cell_size = Vector2(16, 16)
		layer.tile_set = tile_set
		for index in gids.size():
			layer.set_cell(index % SIDE, index / SIDE, int(gids[index]) - 1)
		add_child(layer)


# They are not sorted by their feet, as Wend's are.
func add_sprites() -> void:
	for index in 10000:
		var sprite := Sprite.new()
		sprite.texture = texture
		sprite.region_enabled = true
		sprite.region_rect = region_of(KINDS + index % KINDS)
		sprite.position = Vector2(700 + index * 37 % 600, 780 + index * 53 % 439)
		add_child(sprite)
		sprites.append(sprite)
		steps.append(Vector2(57 + index % 7, 58 + index % 5) / 60)


func _ready() -> void:
	var image := Image.new()
	image.load("tiles.png")
	texture.create_from_image(image, 0)
	add_layers()
	if scene == "sprites":
		add_sprites()
	camera.position = Vector2.ONE * (1600 if scene == "far" else 1000)
	camera.zoom = Vector2.ONE * (10 if scene == "far" else 1)
	camera.current = true
	add_child(camera)


func _process(_delta: float) -> void:
	if scene != "far":
		camera.position += Vector2.ONE
	for index in sprites.size():
		sprites[index].position += steps[index]
