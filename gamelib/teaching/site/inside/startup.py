# IPython runs this among the learner's names, so it defines none.
__import__("gamelib.teaching.site.inside.kernel", fromlist=["start"]).start()
