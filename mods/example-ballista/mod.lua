Name = "Ballista"
Description = "A new weapon with pictures of its own: an early crossbow whose heavy bolts rock a fort."
