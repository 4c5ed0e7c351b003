Name = "My mod"
