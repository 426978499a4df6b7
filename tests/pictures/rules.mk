# make pictures  retakes the manual's screenshots in docs/images, or only those named in ONLY

.PHONY: pictures

pictures: all | build/packages/test
	node tests/pictures/take.mjs $(ONLY)
