# make pictures  retakes the manual's screenshots in docs/images, or only those named in ONLY

.PHONY: pictures

pictures: all | build/packages/test
	node tools/pictures/take.mjs $(ONLY)
