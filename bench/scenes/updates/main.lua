-- 10,000 entities, each with an update that reads and writes its position.
-- bench/peers/godot/updates.gd is the same scene.

for index = 0, 9999 do
  wend.spawn("drifter", { x = index % 100 * 40, y = index // 100 * 40 })
end
