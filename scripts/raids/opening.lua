-- Lays out the store, and says where to begin.
local opening = {}

function opening:run()
  game.store.heroes, game.store.prizes = {}, {}
  game:say("Add each hero with `hero`, then set out with `raid`. Each asks for what it needs, and `rules` explains the game.")
  game:say("Norn is the Skald, who tells the story with you. If a player takes that part, say so with `skald`.")
end

return opening
