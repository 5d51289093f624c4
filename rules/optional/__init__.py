"""House rules: a folder for each pack, and in it a file for each rule, named as its id is."""
