-- An action takes its user out of the fight. With params.entrance they go all the way back, if this is a dungeon.
local departure = import("departure")
local vanish = {}

function vanish:run(use)
  use.hero:grant(self.params.entrance and game.dungeon and "waiting-at-the-entrance" or "out-of-the-fight")
  departure.check()
end

return vanish
