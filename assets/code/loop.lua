-- A fixed step with a guard and interpolation, for LÖVE.
-- Save it as main.lua.
local TICK = 1 / 60 -- the seconds that one update simulates
local MAX_FRAME = 0.25 -- the guard: drop any more than this

local state = { x = 0, y = 0, vy = 0 }
local previous = { x = 0, y = 0 }
local owed, jumpWanted = 0, false

-- A press is kept until an update takes it: a frame may run none.
---@param key string
function love.keypressed(key)
  if key == "space" then jumpWanted = true end
end

-- All of the game goes here. It never reads the clock.
local function update()
  if jumpWanted and state.y == 0 then state.vy = 600 end
  jumpWanted = false
  local way = (love.keyboard.isDown("right") and 1 or 0)
    - (love.keyboard.isDown("left") and 1 or 0)
  state.x = state.x + way * 300 * TICK
  state.vy = state.vy - 1200 * TICK
  state.y = state.y + state.vy * TICK
  if state.y <= 0 then state.y, state.vy = 0, 0 end
end

-- LÖVE hands over a variable dt, and this turns it into ticks.
---@param dt number
function love.update(dt)
  owed = owed + math.min(dt, MAX_FRAME)
  while owed >= TICK do
    previous.x, previous.y = state.x, state.y
    update()
    owed = owed - TICK
  end
end

function love.draw()
  local alpha = owed / TICK -- how far we are into the next tick
  local x = previous.x + (state.x - previous.x) * alpha
  local y = previous.y + (state.y - previous.y) * alpha
  love.graphics.rectangle("fill", x, 400 - y, 40, 40)
end
