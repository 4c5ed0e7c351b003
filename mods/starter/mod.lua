-- What the Mods page shows. Mods run by Priority, lowest first, so the highest has the last word.
Name = "My mod"
Description = "Adds oak: stiffer and tougher than wood, and dearer."
Priority = 5
