-- The sandbox has no io, os or debug.
std = "lua54"
not_globals = { "io", "os", "debug" }
globals = { "wend" }
max_line_length = 120
exclude_files = { "build" }
-- Hooks take `self` whether or not they use it.
ignore = { "212/self" }
