"""The macaw's aviary: its hall, its perches and all that hangs or stands in it."""
