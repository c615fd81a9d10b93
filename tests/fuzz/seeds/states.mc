[M2]
#R LifeHistory
1 0 1 3 2
2 1 0 0 1
3 2 2 0 2
4 3 0 3 3
