-- A rectangle that the camera stays inside.
return { collider = {}, room = {} }
