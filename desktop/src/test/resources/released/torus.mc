[M2] (Lifescope)
#R B36/S23:T100,80
#G 1180591620717411303424
#N Café glider
#O Anonymous
#C First comment.
#C x = 3, y = 3 is no header here
#C #P 1 2 places nothing
$$$..**$.**$..*$
4 0 0 0 1
5 0 2 0 0
6 0 0 0 3
$$$$.*$
4 0 0 5 0
5 0 0 6 0
6 0 0 0 7
7 4 8 0 0
