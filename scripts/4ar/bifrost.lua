-- The bridge sets the party down in params.to, inside params.town.
local bifrost = {}

function bifrost:run()
  game:move(self.params.to)
  game:play_next(self.params.town)
end

return bifrost
