-- While its target is in it, the camera stays inside the rectangle round it.
return { collider = {}, room = {} }
