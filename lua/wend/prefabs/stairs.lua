-- Joins two floors.
return { collider = {}, stairs = {} }
