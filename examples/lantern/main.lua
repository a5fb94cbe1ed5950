require "scripts.grass"
require "scripts.hookshot"
require "scripts.moves"
