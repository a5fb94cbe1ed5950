-- A picture that does nothing.
return { sprite = {} }
