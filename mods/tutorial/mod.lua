Name = "Tutorial"
Description = "The lessons' ground: few tools, quick building, plenty of income, and an enemy who is harmless."
