Name = "Fast build"
Description = "A rule change: everything is built in a quarter of the time, and both sides start with full stores."
