-- A shop's counter or a desk: solid, but `confirm` reaches whoever stands behind it.
return { collider = { solid = true, type = { "collidable" } } }
