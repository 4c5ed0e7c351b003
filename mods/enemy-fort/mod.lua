Name = "Enemy fort"
Description = "A tall target of wood, bracing and rope, in place of the right side's fort."
