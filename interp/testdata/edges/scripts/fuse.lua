local fuse = {}

function fuse:run()
  self.store.ticks = (self.store.ticks or 0) + 1
  game:say("Tick " .. self.store.ticks)
  if self.store.ticks >= 2 then
    self:remove()
  end
end

return fuse
