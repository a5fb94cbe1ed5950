-- What holds in every area. The story is told by the scripts beside the maps, and by the people in prefabs/.
require "scripts.fights"
require "scripts.grass"
require "scripts.hookshot"
require "scripts.hud"
require "scripts.moves"
