*start|The oak
[eval exp="f.acorns = 3"]
A squirrel has [emb exp=f.acorns] acorns.[p]
*menu
[er][link target=*eat]Eat one[endlink][r][link target=*plant]Plant them[endlink][s]

*eat
[eval exp="f.acorns--"]
ごちそうさま。[p]
[jump target=*menu cond="f.acorns > 0"]
Winter is long.[s]

*plant
[wait time=60000]
A wood grows.[p]
[er][link target=*end]Sleep[endlink][s]
*end
The end.[s]

*spring
Nothing leads here yet.[s]
