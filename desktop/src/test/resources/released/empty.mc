[M2] (Lifescope)
#R B3/S23
