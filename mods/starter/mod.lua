-- What the Mods page shows. Mods run by Priority, lowest first, so the highest overrides the others.
Name = "My mod"
Description = "Adds oak: stiffer and tougher than wood, and dearer."
Priority = 5
