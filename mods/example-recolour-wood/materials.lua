FindMaterial("wood").Colour = "#b5523b"
