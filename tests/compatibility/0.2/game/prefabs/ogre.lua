return { extends = "enemy", combat = { health = 5 }, on_restored = function(self) self.is_back = true end }
