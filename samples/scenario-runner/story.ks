@eval exp="f.name = 'Aoi', f.coins = 3"
[emb exp="f.name"] reaches the ferry with [emb exp="f.coins"] coins.
@jump target=walk cond="f.coins < fare(f.name)"
@eval exp="f.coins -= fare(f.name)"
The ferryman takes his fare, which leaves [emb exp="f.coins"].
@jump target=end
*walk
It is a long way round by the bridge.
*end
The far shore at last.
