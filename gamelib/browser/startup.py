# IPython runs this among the learner's names, so it defines none.
__import__("gamelib.browser.kernel", fromlist=["start"]).start()
