Name = "Redwood"
Description = "The smallest useful mod: it changes one field of one material."
