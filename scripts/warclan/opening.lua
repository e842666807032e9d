-- Lays out the store, and says where to begin.
local opening = {}

function opening:run()
  game.store.clans, game.store.costs = {}, {}
  game:say("Found a clan with `clan`; or, just to keep score, name two with `guest` and begin a `battle`. "
    .. "Each asks for what it needs, and `rules` explains the game.")
end

return opening
