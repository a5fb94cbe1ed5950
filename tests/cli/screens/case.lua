-- screens_test.cpp writes this file anew for each size and language. With `pictures = true`, `wend test --accept`
-- leaves a picture of each screen in tests/screenshots, to be looked at.
return { view = { 320, 180 }, font = 12, language = "en" }
