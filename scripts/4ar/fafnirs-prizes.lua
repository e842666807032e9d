-- His blood and his ring are won only the first time that he is defeated.
local prizes = {}

function prizes:run()
  if not self.store.won then
    self.store.won = true
    game:play("fafnirs-blood")
    game:play("andvarinaut")
  end
end

return prizes
