return { extends = "rat", battle = "rat" }
