'use strict';
var __create=Object.create;var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __getProtoOf=Object.getPrototypeOf,__hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:!0})},__copyProps=(to,from,except,desc)=>{if(from&&typeof from=="object"||typeof from=="function")for(let key of __getOwnPropNames(
from))!__hasOwnProp.call(to,key)&&key!==except&&__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable});return to};var __toESM2=(mod,isNodeMode,target)=>(target=mod!=null?__create(__getProtoOf(mod)):{},__copyProps(isNodeMode||!mod||!mod.__esModule?__defProp(target,"default",{value:mod,enumerable:!0}):target,mod)),
__toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:!0}),mod);var stdin_exports={};__export(stdin_exports,{ACTIONS_BOT:()=>ACTIONS_BOT,API_VERSION:()=>API_VERSION,LruObject:()=>LruObject,Octokit:()=>Octokit,Octokit2:()=>Octokit2,RequestError:()=>RequestError,Webhooks:()=>Webhooks,
advanceBranch:()=>advanceBranch,advanceRef:()=>advanceRef,blobReader:()=>blobReader,branchHead:()=>branchHead,commitBoard:()=>commitBoard,commitReader:()=>commitReader,compare:()=>compare,configReader:()=>configReader,
conversationBoard:()=>conversationBoard,createAppAuth:()=>createAppAuth,createCommit:()=>createCommit,createNodeMiddleware:()=>createNodeMiddleware,createOctokit:()=>createOctokit,createTokenAuth:()=>createTokenAuth,
createUnauthenticatedAuth:()=>createUnauthenticatedAuth,descendsFrom:()=>descendsFrom,findIssue:()=>findIssue,hasMarker:()=>hasMarker,issueBoard:()=>issueBoard,markerStart:()=>markerStart,openLedger:()=>openLedger,
ownAuthors:()=>ownAuthors,postOnce:()=>postOnce,readConfig:()=>readConfig,readMarker:()=>readMarker,readText:()=>readText,refHead:()=>refHead,request:()=>request,require_lib:()=>require_lib,retry:()=>retry,
threadBoard:()=>threadBoard,throttling:()=>throttling,timeoutIn:()=>timeoutIn,updatePost:()=>updatePost,validateEventName:()=>validateEventName,withDeadline:()=>withDeadline,writeMarker:()=>writeMarker});
module.exports=__toCommonJS(stdin_exports);var import_github_write_shared=require("./github-write.shared.js"),import_github_api_shared=require("./github-api.shared.js"),import_model_material_shared=require("./model-material.shared.js"),
import_instructions_reading_shared=require("./instructions-reading.shared.js"),import_proposals_event_shared=require("./proposals-event.shared.js"),import_config_rule_ids_shared=require("./config-rule-ids.shared.js"),
import_lib_zod_v4_classic_checks_shared=require("./lib-zod-v4-classic-checks.shared.js"),import_cli_check_print_shared=require("./cli-check-print.shared.js"),import_runtime=require("./runtime.js"),import_promises=require("node:timers/promises"),
import_promises2=require("node:timers/promises"),import_node_zlib=require("node:zlib"),import_node_crypto=require("node:crypto"),import_node_crypto2=require("node:crypto"),import_node_crypto3=require("node:crypto"),
import_node_crypto4=require("node:crypto"),import_node_buffer=require("node:buffer"),require_parser=(0,import_runtime.__commonJS)({"node_modules/bottleneck/lib/parser.js"(exports2){"use strict";exports2.
load=function(received,defaults,onto={}){var k,ref,v;for(k in defaults)v=defaults[k],onto[k]=(ref=received[k])!=null?ref:v;return onto},exports2.overwrite=function(received,defaults,onto={}){var k,v;for(k in received)
v=received[k],defaults[k]!==void 0&&(onto[k]=v);return onto}}}),require_DLList=(0,import_runtime.__commonJS)({"node_modules/bottleneck/lib/DLList.js"(exports2,module2){"use strict";var DLList;DLList=class{constructor(incr,decr){
this.incr=incr,this.decr=decr,this._first=null,this._last=null,this.length=0}push(value){var node;this.length++,typeof this.incr=="function"&&this.incr(),node={value,prev:this._last,next:null},this._last!=
null?(this._last.next=node,this._last=node):this._first=this._last=node}shift(){var value;if(this._first!=null)return this.length--,typeof this.decr=="function"&&this.decr(),value=this._first.value,(this.
_first=this._first.next)!=null?this._first.prev=null:this._last=null,value}first(){if(this._first!=null)return this._first.value}getArray(){var node,ref,results;for(node=this._first,results=[];node!=null;)
results.push((ref=node,node=node.next,ref.value));return results}forEachShift(cb){var node;for(node=this.shift();node!=null;)cb(node),node=this.shift()}debug(){var node,ref,ref1,ref2,results;for(node=
this._first,results=[];node!=null;)results.push((ref=node,node=node.next,{value:ref.value,prev:(ref1=ref.prev)!=null?ref1.value:void 0,next:(ref2=ref.next)!=null?ref2.value:void 0}));return results}},
module2.exports=DLList}}),require_Events=(0,import_runtime.__commonJS)({"node_modules/bottleneck/lib/Events.js"(exports2,module2){"use strict";function asyncGeneratorStep2(gen,resolve,reject,_next,_throw,key,arg){
try{var info=gen[key](arg),value=info.value}catch(error){reject(error);return}info.done?resolve(value):Promise.resolve(value).then(_next,_throw)}function _asyncToGenerator2(fn){return function(){var self2=this,
args=arguments;return new Promise(function(resolve,reject){var gen=fn.apply(self2,args);function _next(value){asyncGeneratorStep2(gen,resolve,reject,_next,_throw,"next",value)}function _throw(err){asyncGeneratorStep2(
gen,resolve,reject,_next,_throw,"throw",err)}_next(void 0)})}}var Events2;Events2=class{constructor(instance){if(this.instance=instance,this._events={},this.instance.on!=null||this.instance.once!=null||
this.instance.removeAllListeners!=null)throw new Error("An Emitter already exists for this object");this.instance.on=(name,cb)=>this._addListener(name,"many",cb),this.instance.once=(name,cb)=>this._addListener(
name,"once",cb),this.instance.removeAllListeners=(name=null)=>name!=null?delete this._events[name]:this._events={}}_addListener(name,status,cb){var base;return(base=this._events)[name]==null&&(base[name]=
[]),this._events[name].push({cb,status}),this.instance}listenerCount(name){return this._events[name]!=null?this._events[name].length:0}trigger(name,...args){var _this=this;return _asyncToGenerator2(function*(){
var e,promises;try{return name!=="debug"&&_this.trigger("debug",`Event triggered: ${name}`,args),_this._events[name]==null?void 0:(_this._events[name]=_this._events[name].filter(function(listener){return listener.
status!=="none"}),promises=_this._events[name].map((function(){var _ref=_asyncToGenerator2(function*(listener){var e2,returned;if(listener.status!=="none"){listener.status==="once"&&(listener.status="\
none");try{return returned=typeof listener.cb=="function"?listener.cb(...args):void 0,typeof returned?.then=="function"?yield returned:returned}catch(error){return e2=error,_this.trigger("error",e2),null}}});
return function(_x){return _ref.apply(this,arguments)}})()),(yield Promise.all(promises)).find(function(x){return x!=null}))}catch(error){return e=error,_this.trigger("error",e),null}})()}},module2.exports=
Events2}}),require_Queues=(0,import_runtime.__commonJS)({"node_modules/bottleneck/lib/Queues.js"(exports2,module2){"use strict";var DLList,Events2,Queues;DLList=require_DLList(),Events2=require_Events(),
Queues=class{constructor(num_priorities){var i;this.Events=new Events2(this),this._length=0,this._lists=function(){var j,ref,results;for(results=[],i=j=1,ref=num_priorities;1<=ref?j<=ref:j>=ref;i=1<=ref?
++j:--j)results.push(new DLList(()=>this.incr(),()=>this.decr()));return results}.call(this)}incr(){if(this._length++===0)return this.Events.trigger("leftzero")}decr(){if(--this._length===0)return this.
Events.trigger("zero")}push(job){return this._lists[job.options.priority].push(job)}queued(priority){return priority!=null?this._lists[priority].length:this._length}shiftAll(fn){return this._lists.forEach(
function(list){return list.forEachShift(fn)})}getFirst(arr=this._lists){var j,len,list;for(j=0,len=arr.length;j<len;j++)if(list=arr[j],list.length>0)return list;return[]}shiftLastFrom(priority){return this.
getFirst(this._lists.slice(priority).reverse()).shift()}},module2.exports=Queues}}),require_BottleneckError=(0,import_runtime.__commonJS)({"node_modules/bottleneck/lib/BottleneckError.js"(exports2,module2){
"use strict";var BottleneckError;BottleneckError=class extends Error{},module2.exports=BottleneckError}}),require_Job=(0,import_runtime.__commonJS)({"node_modules/bottleneck/lib/Job.js"(exports2,module2){
"use strict";function asyncGeneratorStep2(gen,resolve,reject,_next,_throw,key,arg){try{var info=gen[key](arg),value=info.value}catch(error){reject(error);return}info.done?resolve(value):Promise.resolve(
value).then(_next,_throw)}function _asyncToGenerator2(fn){return function(){var self2=this,args=arguments;return new Promise(function(resolve,reject){var gen=fn.apply(self2,args);function _next(value){
asyncGeneratorStep2(gen,resolve,reject,_next,_throw,"next",value)}function _throw(err){asyncGeneratorStep2(gen,resolve,reject,_next,_throw,"throw",err)}_next(void 0)})}}var BottleneckError,DEFAULT_PRIORITY,
Job,NUM_PRIORITIES,parser2;NUM_PRIORITIES=10,DEFAULT_PRIORITY=5,parser2=require_parser(),BottleneckError=require_BottleneckError(),Job=class{constructor(task,args,options2,jobDefaults,rejectOnDrop,Events2,_states,Promise2){
this.task=task,this.args=args,this.rejectOnDrop=rejectOnDrop,this.Events=Events2,this._states=_states,this.Promise=Promise2,this.options=parser2.load(options2,jobDefaults),this.options.priority=this._sanitizePriority(
this.options.priority),this.options.id===jobDefaults.id&&(this.options.id=`${this.options.id}-${this._randomIndex()}`),this.promise=new this.Promise((_resolve,_reject)=>{this._resolve=_resolve,this._reject=
_reject}),this.retryCount=0}_sanitizePriority(priority){var sProperty;return sProperty=~~priority!==priority?DEFAULT_PRIORITY:priority,sProperty<0?0:sProperty>NUM_PRIORITIES-1?NUM_PRIORITIES-1:sProperty}_randomIndex(){
return Math.random().toString(36).slice(2)}doDrop({error,message="This job has been dropped by Bottleneck"}={}){return this._states.remove(this.options.id)?(this.rejectOnDrop&&this._reject(error??new BottleneckError(
message)),this.Events.trigger("dropped",{args:this.args,options:this.options,task:this.task,promise:this.promise}),!0):!1}_assertStatus(expected){var status;if(status=this._states.jobStatus(this.options.
id),!(status===expected||expected==="DONE"&&status===null))throw new BottleneckError(`Invalid job status ${status}, expected ${expected}. Please open an issue at https://github.com/SGrondin/bottleneck\
/issues`)}doReceive(){return this._states.start(this.options.id),this.Events.trigger("received",{args:this.args,options:this.options})}doQueue(reachedHWM,blocked){return this._assertStatus("RECEIVED"),
this._states.next(this.options.id),this.Events.trigger("queued",{args:this.args,options:this.options,reachedHWM,blocked})}doRun(){return this.retryCount===0?(this._assertStatus("QUEUED"),this._states.
next(this.options.id)):this._assertStatus("EXECUTING"),this.Events.trigger("scheduled",{args:this.args,options:this.options})}doExecute(chained,clearGlobalState,run,free){var _this=this;return _asyncToGenerator2(
function*(){var error,eventInfo,passed;_this.retryCount===0?(_this._assertStatus("RUNNING"),_this._states.next(_this.options.id)):_this._assertStatus("EXECUTING"),eventInfo={args:_this.args,options:_this.
options,retryCount:_this.retryCount},_this.Events.trigger("executing",eventInfo);try{if(passed=yield chained!=null?chained.schedule(_this.options,_this.task,..._this.args):_this.task(..._this.args),clearGlobalState())
return _this.doDone(eventInfo),yield free(_this.options,eventInfo),_this._assertStatus("DONE"),_this._resolve(passed)}catch(error1){return error=error1,_this._onFailure(error,eventInfo,clearGlobalState,
run,free)}})()}doExpire(clearGlobalState,run,free){var error,eventInfo;return this._states.jobStatus(this.options.id==="RUNNING")&&this._states.next(this.options.id),this._assertStatus("EXECUTING"),eventInfo=
{args:this.args,options:this.options,retryCount:this.retryCount},error=new BottleneckError(`This job timed out after ${this.options.expiration} ms.`),this._onFailure(error,eventInfo,clearGlobalState,run,
free)}_onFailure(error,eventInfo,clearGlobalState,run,free){var _this2=this;return _asyncToGenerator2(function*(){var retry2,retryAfter;if(clearGlobalState())return retry2=yield _this2.Events.trigger(
"failed",error,eventInfo),retry2!=null?(retryAfter=~~retry2,_this2.Events.trigger("retry",`Retrying ${_this2.options.id} after ${retryAfter} ms`,eventInfo),_this2.retryCount++,run(retryAfter)):(_this2.
doDone(eventInfo),yield free(_this2.options,eventInfo),_this2._assertStatus("DONE"),_this2._reject(error))})()}doDone(eventInfo){return this._assertStatus("EXECUTING"),this._states.next(this.options.id),
this.Events.trigger("done",eventInfo)}},module2.exports=Job}}),require_LocalDatastore=(0,import_runtime.__commonJS)({"node_modules/bottleneck/lib/LocalDatastore.js"(exports2,module2){"use strict";function asyncGeneratorStep2(gen,resolve,reject,_next,_throw,key,arg){
try{var info=gen[key](arg),value=info.value}catch(error){reject(error);return}info.done?resolve(value):Promise.resolve(value).then(_next,_throw)}function _asyncToGenerator2(fn){return function(){var self2=this,
args=arguments;return new Promise(function(resolve,reject){var gen=fn.apply(self2,args);function _next(value){asyncGeneratorStep2(gen,resolve,reject,_next,_throw,"next",value)}function _throw(err){asyncGeneratorStep2(
gen,resolve,reject,_next,_throw,"throw",err)}_next(void 0)})}}var BottleneckError,LocalDatastore,parser2;parser2=require_parser(),BottleneckError=require_BottleneckError(),LocalDatastore=class{constructor(instance,storeOptions,storeInstanceOptions){
this.instance=instance,this.storeOptions=storeOptions,this.clientId=this.instance._randomIndex(),parser2.load(storeInstanceOptions,storeInstanceOptions,this),this._nextRequest=this._lastReservoirRefresh=
this._lastReservoirIncrease=Date.now(),this._running=0,this._done=0,this._unblockTime=0,this.ready=this.Promise.resolve(),this.clients={},this._startHeartbeat()}_startHeartbeat(){var base;return this.
heartbeat==null&&(this.storeOptions.reservoirRefreshInterval!=null&&this.storeOptions.reservoirRefreshAmount!=null||this.storeOptions.reservoirIncreaseInterval!=null&&this.storeOptions.reservoirIncreaseAmount!=
null)?typeof(base=this.heartbeat=setInterval(()=>{var amount,incr,maximum,now,reservoir;if(now=Date.now(),this.storeOptions.reservoirRefreshInterval!=null&&now>=this._lastReservoirRefresh+this.storeOptions.
reservoirRefreshInterval&&(this._lastReservoirRefresh=now,this.storeOptions.reservoir=this.storeOptions.reservoirRefreshAmount,this.instance._drainAll(this.computeCapacity())),this.storeOptions.reservoirIncreaseInterval!=
null&&now>=this._lastReservoirIncrease+this.storeOptions.reservoirIncreaseInterval){var _this$storeOptions=this.storeOptions;if(amount=_this$storeOptions.reservoirIncreaseAmount,maximum=_this$storeOptions.
reservoirIncreaseMaximum,reservoir=_this$storeOptions.reservoir,this._lastReservoirIncrease=now,incr=maximum!=null?Math.min(amount,maximum-reservoir):amount,incr>0)return this.storeOptions.reservoir+=
incr,this.instance._drainAll(this.computeCapacity())}},this.heartbeatInterval)).unref=="function"?base.unref():void 0:clearInterval(this.heartbeat)}__publish__(message){var _this=this;return _asyncToGenerator2(
function*(){return yield _this.yieldLoop(),_this.instance.Events.trigger("message",message.toString())})()}__disconnect__(flush){var _this2=this;return _asyncToGenerator2(function*(){return yield _this2.
yieldLoop(),clearInterval(_this2.heartbeat),_this2.Promise.resolve()})()}yieldLoop(t=0){return new this.Promise(function(resolve,reject){return setTimeout(resolve,t)})}computePenalty(){var ref;return(ref=
this.storeOptions.penalty)!=null?ref:15*this.storeOptions.minTime||5e3}__updateSettings__(options2){var _this3=this;return _asyncToGenerator2(function*(){return yield _this3.yieldLoop(),parser2.overwrite(
options2,options2,_this3.storeOptions),_this3._startHeartbeat(),_this3.instance._drainAll(_this3.computeCapacity()),!0})()}__running__(){var _this4=this;return _asyncToGenerator2(function*(){return yield _this4.
yieldLoop(),_this4._running})()}__queued__(){var _this5=this;return _asyncToGenerator2(function*(){return yield _this5.yieldLoop(),_this5.instance.queued()})()}__done__(){var _this6=this;return _asyncToGenerator2(
function*(){return yield _this6.yieldLoop(),_this6._done})()}__groupCheck__(time2){var _this7=this;return _asyncToGenerator2(function*(){return yield _this7.yieldLoop(),_this7._nextRequest+_this7.timeout<
time2})()}computeCapacity(){var maxConcurrent,reservoir,_this$storeOptions2=this.storeOptions;return maxConcurrent=_this$storeOptions2.maxConcurrent,reservoir=_this$storeOptions2.reservoir,maxConcurrent!=
null&&reservoir!=null?Math.min(maxConcurrent-this._running,reservoir):maxConcurrent!=null?maxConcurrent-this._running:reservoir??null}conditionsCheck(weight){var capacity;return capacity=this.computeCapacity(),
capacity==null||weight<=capacity}__incrementReservoir__(incr){var _this8=this;return _asyncToGenerator2(function*(){var reservoir;return yield _this8.yieldLoop(),reservoir=_this8.storeOptions.reservoir+=
incr,_this8.instance._drainAll(_this8.computeCapacity()),reservoir})()}__currentReservoir__(){var _this9=this;return _asyncToGenerator2(function*(){return yield _this9.yieldLoop(),_this9.storeOptions.
reservoir})()}isBlocked(now){return this._unblockTime>=now}check(weight,now){return this.conditionsCheck(weight)&&this._nextRequest-now<=0}__check__(weight){var _this10=this;return _asyncToGenerator2(
function*(){var now;return yield _this10.yieldLoop(),now=Date.now(),_this10.check(weight,now)})()}__register__(index,weight,expiration){var _this11=this;return _asyncToGenerator2(function*(){var now,wait2;
return yield _this11.yieldLoop(),now=Date.now(),_this11.conditionsCheck(weight)?(_this11._running+=weight,_this11.storeOptions.reservoir!=null&&(_this11.storeOptions.reservoir-=weight),wait2=Math.max(
_this11._nextRequest-now,0),_this11._nextRequest=now+wait2+_this11.storeOptions.minTime,{success:!0,wait:wait2,reservoir:_this11.storeOptions.reservoir}):{success:!1}})()}strategyIsBlock(){return this.
storeOptions.strategy===3}__submit__(queueLength,weight){var _this12=this;return _asyncToGenerator2(function*(){var blocked,now,reachedHWM;if(yield _this12.yieldLoop(),_this12.storeOptions.maxConcurrent!=
null&&weight>_this12.storeOptions.maxConcurrent)throw new BottleneckError(`Impossible to add a job having a weight of ${weight} to a limiter having a maxConcurrent setting of ${_this12.storeOptions.maxConcurrent}`);
return now=Date.now(),reachedHWM=_this12.storeOptions.highWater!=null&&queueLength===_this12.storeOptions.highWater&&!_this12.check(weight,now),blocked=_this12.strategyIsBlock()&&(reachedHWM||_this12.
isBlocked(now)),blocked&&(_this12._unblockTime=now+_this12.computePenalty(),_this12._nextRequest=_this12._unblockTime+_this12.storeOptions.minTime,_this12.instance._dropAllQueued()),{reachedHWM,blocked,
strategy:_this12.storeOptions.strategy}})()}__free__(index,weight){var _this13=this;return _asyncToGenerator2(function*(){return yield _this13.yieldLoop(),_this13._running-=weight,_this13._done+=weight,
_this13.instance._drainAll(_this13.computeCapacity()),{running:_this13._running}})()}},module2.exports=LocalDatastore}}),require_lua=(0,import_runtime.__commonJS)({"node_modules/bottleneck/lib/lua.jso\
n"(exports2,module2){module2.exports={"blacklist_client.lua":`local blacklist = ARGV[num_static_argv + 1]

if redis.call('zscore', client_last_seen_key, blacklist) then
  redis.call('zadd', client_last_seen_key, 0, blacklist)
end


return {}
`,"check.lua":`local weight = tonumber(ARGV[num_static_argv + 1])

local capacity = process_tick(now, false)['capacity']
local nextRequest = tonumber(redis.call('hget', settings_key, 'nextRequest'))

return conditions_check(capacity, weight) and nextRequest - now <= 0
`,"conditions_check.lua":`local conditions_check = function (capacity, weight)
  return capacity == nil or weight <= capacity
end
`,"current_reservoir.lua":`return process_tick(now, false)['reservoir']
`,"done.lua":`process_tick(now, false)

return tonumber(redis.call('hget', settings_key, 'done'))
`,"free.lua":`local index = ARGV[num_static_argv + 1]

redis.call('zadd', job_expirations_key, 0, index)

return process_tick(now, false)['running']
`,"get_time.lua":`redis.replicate_commands()

local get_time = function ()
  local time = redis.call('time')

  return tonumber(time[1]..string.sub(time[2], 1, 3))
end
`,"group_check.lua":`return not (redis.call('exists', settings_key) == 1)
`,"heartbeat.lua":`process_tick(now, true)
`,"increment_reservoir.lua":`local incr = tonumber(ARGV[num_static_argv + 1])

redis.call('hincrby', settings_key, 'reservoir', incr)

local reservoir = process_tick(now, true)['reservoir']

local groupTimeout = tonumber(redis.call('hget', settings_key, 'groupTimeout'))
refresh_expiration(0, 0, groupTimeout)

return reservoir
`,"init.lua":`local clear = tonumber(ARGV[num_static_argv + 1])
local limiter_version = ARGV[num_static_argv + 2]
local num_local_argv = num_static_argv + 2

if clear == 1 then
  redis.call('del', unpack(KEYS))
end

if redis.call('exists', settings_key) == 0 then
  -- Create
  local args = {'hmset', settings_key}

  for i = num_local_argv + 1, #ARGV do
    table.insert(args, ARGV[i])
  end

  redis.call(unpack(args))
  redis.call('hmset', settings_key,
    'nextRequest', now,
    'lastReservoirRefresh', now,
    'lastReservoirIncrease', now,
    'running', 0,
    'done', 0,
    'unblockTime', 0,
    'capacityPriorityCounter', 0
  )

else
  -- Apply migrations
  local settings = redis.call('hmget', settings_key,
    'id',
    'version'
  )
  local id = settings[1]
  local current_version = settings[2]

  if current_version ~= limiter_version then
    local version_digits = {}
    for k, v in string.gmatch(current_version, "([^.]+)") do
      table.insert(version_digits, tonumber(k))
    end

    -- 2.10.0
    if version_digits[2] < 10 then
      redis.call('hsetnx', settings_key, 'reservoirRefreshInterval', '')
      redis.call('hsetnx', settings_key, 'reservoirRefreshAmount', '')
      redis.call('hsetnx', settings_key, 'lastReservoirRefresh', '')
      redis.call('hsetnx', settings_key, 'done', 0)
      redis.call('hset', settings_key, 'version', '2.10.0')
    end

    -- 2.11.1
    if version_digits[2] < 11 or (version_digits[2] == 11 and version_digits[3] < 1) then
      if redis.call('hstrlen', settings_key, 'lastReservoirRefresh') == 0 then
        redis.call('hmset', settings_key,
          'lastReservoirRefresh', now,
          'version', '2.11.1'
        )
      end
    end

    -- 2.14.0
    if version_digits[2] < 14 then
      local old_running_key = 'b_'..id..'_running'
      local old_executing_key = 'b_'..id..'_executing'

      if redis.call('exists', old_running_key) == 1 then
        redis.call('rename', old_running_key, job_weights_key)
      end
      if redis.call('exists', old_executing_key) == 1 then
        redis.call('rename', old_executing_key, job_expirations_key)
      end
      redis.call('hset', settings_key, 'version', '2.14.0')
    end

    -- 2.15.2
    if version_digits[2] < 15 or (version_digits[2] == 15 and version_digits[3] < 2) then
      redis.call('hsetnx', settings_key, 'capacityPriorityCounter', 0)
      redis.call('hset', settings_key, 'version', '2.15.2')
    end

    -- 2.17.0
    if version_digits[2] < 17 then
      redis.call('hsetnx', settings_key, 'clientTimeout', 10000)
      redis.call('hset', settings_key, 'version', '2.17.0')
    end

    -- 2.18.0
    if version_digits[2] < 18 then
      redis.call('hsetnx', settings_key, 'reservoirIncreaseInterval', '')
      redis.call('hsetnx', settings_key, 'reservoirIncreaseAmount', '')
      redis.call('hsetnx', settings_key, 'reservoirIncreaseMaximum', '')
      redis.call('hsetnx', settings_key, 'lastReservoirIncrease', now)
      redis.call('hset', settings_key, 'version', '2.18.0')
    end

  end

  process_tick(now, false)
end

local groupTimeout = tonumber(redis.call('hget', settings_key, 'groupTimeout'))
refresh_expiration(0, 0, groupTimeout)

return {}
`,"process_tick.lua":`local process_tick = function (now, always_publish)

  local compute_capacity = function (maxConcurrent, running, reservoir)
    if maxConcurrent ~= nil and reservoir ~= nil then
      return math.min((maxConcurrent - running), reservoir)
    elseif maxConcurrent ~= nil then
      return maxConcurrent - running
    elseif reservoir ~= nil then
      return reservoir
    else
      return nil
    end
  end

  local settings = redis.call('hmget', settings_key,
    'id',
    'maxConcurrent',
    'running',
    'reservoir',
    'reservoirRefreshInterval',
    'reservoirRefreshAmount',
    'lastReservoirRefresh',
    'reservoirIncreaseInterval',
    'reservoirIncreaseAmount',
    'reservoirIncreaseMaximum',
    'lastReservoirIncrease',
    'capacityPriorityCounter',
    'clientTimeout'
  )
  local id = settings[1]
  local maxConcurrent = tonumber(settings[2])
  local running = tonumber(settings[3])
  local reservoir = tonumber(settings[4])
  local reservoirRefreshInterval = tonumber(settings[5])
  local reservoirRefreshAmount = tonumber(settings[6])
  local lastReservoirRefresh = tonumber(settings[7])
  local reservoirIncreaseInterval = tonumber(settings[8])
  local reservoirIncreaseAmount = tonumber(settings[9])
  local reservoirIncreaseMaximum = tonumber(settings[10])
  local lastReservoirIncrease = tonumber(settings[11])
  local capacityPriorityCounter = tonumber(settings[12])
  local clientTimeout = tonumber(settings[13])

  local initial_capacity = compute_capacity(maxConcurrent, running, reservoir)

  --
  -- Process 'running' changes
  --
  local expired = redis.call('zrangebyscore', job_expirations_key, '-inf', '('..now)

  if #expired > 0 then
    redis.call('zremrangebyscore', job_expirations_key, '-inf', '('..now)

    local flush_batch = function (batch, acc)
      local weights = redis.call('hmget', job_weights_key, unpack(batch))
                      redis.call('hdel',  job_weights_key, unpack(batch))
      local clients = redis.call('hmget', job_clients_key, unpack(batch))
                      redis.call('hdel',  job_clients_key, unpack(batch))

      -- Calculate sum of removed weights
      for i = 1, #weights do
        acc['total'] = acc['total'] + (tonumber(weights[i]) or 0)
      end

      -- Calculate sum of removed weights by client
      local client_weights = {}
      for i = 1, #clients do
        local removed = tonumber(weights[i]) or 0
        if removed > 0 then
          acc['client_weights'][clients[i]] = (acc['client_weights'][clients[i]] or 0) + removed
        end
      end
    end

    local acc = {
      ['total'] = 0,
      ['client_weights'] = {}
    }
    local batch_size = 1000

    -- Compute changes to Zsets and apply changes to Hashes
    for i = 1, #expired, batch_size do
      local batch = {}
      for j = i, math.min(i + batch_size - 1, #expired) do
        table.insert(batch, expired[j])
      end

      flush_batch(batch, acc)
    end

    -- Apply changes to Zsets
    if acc['total'] > 0 then
      redis.call('hincrby', settings_key, 'done', acc['total'])
      running = tonumber(redis.call('hincrby', settings_key, 'running', -acc['total']))
    end

    for client, weight in pairs(acc['client_weights']) do
      redis.call('zincrby', client_running_key, -weight, client)
    end
  end

  --
  -- Process 'reservoir' changes
  --
  local reservoirRefreshActive = reservoirRefreshInterval ~= nil and reservoirRefreshAmount ~= nil
  if reservoirRefreshActive and now >= lastReservoirRefresh + reservoirRefreshInterval then
    reservoir = reservoirRefreshAmount
    redis.call('hmset', settings_key,
      'reservoir', reservoir,
      'lastReservoirRefresh', now
    )
  end

  local reservoirIncreaseActive = reservoirIncreaseInterval ~= nil and reservoirIncreaseAmount ~= nil
  if reservoirIncreaseActive and now >= lastReservoirIncrease + reservoirIncreaseInterval then
    local num_intervals = math.floor((now - lastReservoirIncrease) / reservoirIncreaseInterval)
    local incr = reservoirIncreaseAmount * num_intervals
    if reservoirIncreaseMaximum ~= nil then
      incr = math.min(incr, reservoirIncreaseMaximum - (reservoir or 0))
    end
    if incr > 0 then
      reservoir = (reservoir or 0) + incr
    end
    redis.call('hmset', settings_key,
      'reservoir', reservoir,
      'lastReservoirIncrease', lastReservoirIncrease + (num_intervals * reservoirIncreaseInterval)
    )
  end

  --
  -- Clear unresponsive clients
  --
  local unresponsive = redis.call('zrangebyscore', client_last_seen_key, '-inf', (now - clientTimeout))
  local unresponsive_lookup = {}
  local terminated_clients = {}
  for i = 1, #unresponsive do
    unresponsive_lookup[unresponsive[i]] = true
    if tonumber(redis.call('zscore', client_running_key, unresponsive[i])) == 0 then
      table.insert(terminated_clients, unresponsive[i])
    end
  end
  if #terminated_clients > 0 then
    redis.call('zrem', client_running_key,         unpack(terminated_clients))
    redis.call('hdel', client_num_queued_key,      unpack(terminated_clients))
    redis.call('zrem', client_last_registered_key, unpack(terminated_clients))
    redis.call('zrem', client_last_seen_key,       unpack(terminated_clients))
  end

  --
  -- Broadcast capacity changes
  --
  local final_capacity = compute_capacity(maxConcurrent, running, reservoir)

  if always_publish or (initial_capacity ~= nil and final_capacity == nil) then
    -- always_publish or was not unlimited, now unlimited
    redis.call('publish', 'b_'..id, 'capacity:'..(final_capacity or ''))

  elseif initial_capacity ~= nil and final_capacity ~= nil and final_capacity > initial_capacity then
    -- capacity was increased
    -- send the capacity message to the limiter having the lowest number of running jobs
    -- the tiebreaker is the limiter having not registered a job in the longest time

    local lowest_concurrency_value = nil
    local lowest_concurrency_clients = {}
    local lowest_concurrency_last_registered = {}
    local client_concurrencies = redis.call('zrange', client_running_key, 0, -1, 'withscores')

    for i = 1, #client_concurrencies, 2 do
      local client = client_concurrencies[i]
      local concurrency = tonumber(client_concurrencies[i+1])

      if (
        lowest_concurrency_value == nil or lowest_concurrency_value == concurrency
      ) and (
        not unresponsive_lookup[client]
      ) and (
        tonumber(redis.call('hget', client_num_queued_key, client)) > 0
      ) then
        lowest_concurrency_value = concurrency
        table.insert(lowest_concurrency_clients, client)
        local last_registered = tonumber(redis.call('zscore', client_last_registered_key, client))
        table.insert(lowest_concurrency_last_registered, last_registered)
      end
    end

    if #lowest_concurrency_clients > 0 then
      local position = 1
      local earliest = lowest_concurrency_last_registered[1]

      for i,v in ipairs(lowest_concurrency_last_registered) do
        if v < earliest then
          position = i
          earliest = v
        end
      end

      local next_client = lowest_concurrency_clients[position]
      redis.call('publish', 'b_'..id,
        'capacity-priority:'..(final_capacity or '')..
        ':'..next_client..
        ':'..capacityPriorityCounter
      )
      redis.call('hincrby', settings_key, 'capacityPriorityCounter', '1')
    else
      redis.call('publish', 'b_'..id, 'capacity:'..(final_capacity or ''))
    end
  end

  return {
    ['capacity'] = final_capacity,
    ['running'] = running,
    ['reservoir'] = reservoir
  }
end
`,"queued.lua":`local clientTimeout = tonumber(redis.call('hget', settings_key, 'clientTimeout'))
local valid_clients = redis.call('zrangebyscore', client_last_seen_key, (now - clientTimeout), 'inf')
local client_queued = redis.call('hmget', client_num_queued_key, unpack(valid_clients))

local sum = 0
for i = 1, #client_queued do
  sum = sum + tonumber(client_queued[i])
end

return sum
`,"refresh_expiration.lua":`local refresh_expiration = function (now, nextRequest, groupTimeout)

  if groupTimeout ~= nil then
    local ttl = (nextRequest + groupTimeout) - now

    for i = 1, #KEYS do
      redis.call('pexpire', KEYS[i], ttl)
    end
  end

end
`,"refs.lua":`local settings_key = KEYS[1]
local job_weights_key = KEYS[2]
local job_expirations_key = KEYS[3]
local job_clients_key = KEYS[4]
local client_running_key = KEYS[5]
local client_num_queued_key = KEYS[6]
local client_last_registered_key = KEYS[7]
local client_last_seen_key = KEYS[8]

local now = tonumber(ARGV[1])
local client = ARGV[2]

local num_static_argv = 2
`,"register.lua":`local index = ARGV[num_static_argv + 1]
local weight = tonumber(ARGV[num_static_argv + 2])
local expiration = tonumber(ARGV[num_static_argv + 3])

local state = process_tick(now, false)
local capacity = state['capacity']
local reservoir = state['reservoir']

local settings = redis.call('hmget', settings_key,
  'nextRequest',
  'minTime',
  'groupTimeout'
)
local nextRequest = tonumber(settings[1])
local minTime = tonumber(settings[2])
local groupTimeout = tonumber(settings[3])

if conditions_check(capacity, weight) then

  redis.call('hincrby', settings_key, 'running', weight)
  redis.call('hset', job_weights_key, index, weight)
  if expiration ~= nil then
    redis.call('zadd', job_expirations_key, now + expiration, index)
  end
  redis.call('hset', job_clients_key, index, client)
  redis.call('zincrby', client_running_key, weight, client)
  redis.call('hincrby', client_num_queued_key, client, -1)
  redis.call('zadd', client_last_registered_key, now, client)

  local wait = math.max(nextRequest - now, 0)
  local newNextRequest = now + wait + minTime

  if reservoir == nil then
    redis.call('hset', settings_key,
      'nextRequest', newNextRequest
    )
  else
    reservoir = reservoir - weight
    redis.call('hmset', settings_key,
      'reservoir', reservoir,
      'nextRequest', newNextRequest
    )
  end

  refresh_expiration(now, newNextRequest, groupTimeout)

  return {true, wait, reservoir}

else
  return {false}
end
`,"register_client.lua":`local queued = tonumber(ARGV[num_static_argv + 1])

-- Could have been re-registered concurrently
if not redis.call('zscore', client_last_seen_key, client) then
  redis.call('zadd', client_running_key, 0, client)
  redis.call('hset', client_num_queued_key, client, queued)
  redis.call('zadd', client_last_registered_key, 0, client)
end

redis.call('zadd', client_last_seen_key, now, client)

return {}
`,"running.lua":`return process_tick(now, false)['running']
`,"submit.lua":`local queueLength = tonumber(ARGV[num_static_argv + 1])
local weight = tonumber(ARGV[num_static_argv + 2])

local capacity = process_tick(now, false)['capacity']

local settings = redis.call('hmget', settings_key,
  'id',
  'maxConcurrent',
  'highWater',
  'nextRequest',
  'strategy',
  'unblockTime',
  'penalty',
  'minTime',
  'groupTimeout'
)
local id = settings[1]
local maxConcurrent = tonumber(settings[2])
local highWater = tonumber(settings[3])
local nextRequest = tonumber(settings[4])
local strategy = tonumber(settings[5])
local unblockTime = tonumber(settings[6])
local penalty = tonumber(settings[7])
local minTime = tonumber(settings[8])
local groupTimeout = tonumber(settings[9])

if maxConcurrent ~= nil and weight > maxConcurrent then
  return redis.error_reply('OVERWEIGHT:'..weight..':'..maxConcurrent)
end

local reachedHWM = (highWater ~= nil and queueLength == highWater
  and not (
    conditions_check(capacity, weight)
    and nextRequest - now <= 0
  )
)

local blocked = strategy == 3 and (reachedHWM or unblockTime >= now)

if blocked then
  local computedPenalty = penalty
  if computedPenalty == nil then
    if minTime == 0 then
      computedPenalty = 5000
    else
      computedPenalty = 15 * minTime
    end
  end

  local newNextRequest = now + computedPenalty + minTime

  redis.call('hmset', settings_key,
    'unblockTime', now + computedPenalty,
    'nextRequest', newNextRequest
  )

  local clients_queued_reset = redis.call('hkeys', client_num_queued_key)
  local queued_reset = {}
  for i = 1, #clients_queued_reset do
    table.insert(queued_reset, clients_queued_reset[i])
    table.insert(queued_reset, 0)
  end
  redis.call('hmset', client_num_queued_key, unpack(queued_reset))

  redis.call('publish', 'b_'..id, 'blocked:')

  refresh_expiration(now, newNextRequest, groupTimeout)
end

if not blocked and not reachedHWM then
  redis.call('hincrby', client_num_queued_key, client, 1)
end

return {reachedHWM, blocked, strategy}
`,"update_settings.lua":`local args = {'hmset', settings_key}

for i = num_static_argv + 1, #ARGV do
  table.insert(args, ARGV[i])
end

redis.call(unpack(args))

process_tick(now, true)

local groupTimeout = tonumber(redis.call('hget', settings_key, 'groupTimeout'))
refresh_expiration(0, 0, groupTimeout)

return {}
`,"validate_client.lua":`if not redis.call('zscore', client_last_seen_key, client) then
  return redis.error_reply('UNKNOWN_CLIENT')
end

redis.call('zadd', client_last_seen_key, now, client)
`,"validate_keys.lua":`if not (redis.call('exists', settings_key) == 1) then
  return redis.error_reply('SETTINGS_KEY_NOT_FOUND')
end
`}}}),require_Scripts=(0,import_runtime.__commonJS)({"node_modules/bottleneck/lib/Scripts.js"(exports2){"use strict";var headers,lua,templates;lua=require_lua(),headers={refs:lua["refs.lua"],validate_keys:lua["\
validate_keys.lua"],validate_client:lua["validate_client.lua"],refresh_expiration:lua["refresh_expiration.lua"],process_tick:lua["process_tick.lua"],conditions_check:lua["conditions_check.lua"],get_time:lua["\
get_time.lua"]},exports2.allKeys=function(id){return[`b_${id}_settings`,`b_${id}_job_weights`,`b_${id}_job_expirations`,`b_${id}_job_clients`,`b_${id}_client_running`,`b_${id}_client_num_queued`,`b_${id}\
_client_last_registered`,`b_${id}_client_last_seen`]},templates={init:{keys:exports2.allKeys,headers:["process_tick"],refresh_expiration:!0,code:lua["init.lua"]},group_check:{keys:exports2.allKeys,headers:[],
refresh_expiration:!1,code:lua["group_check.lua"]},register_client:{keys:exports2.allKeys,headers:["validate_keys"],refresh_expiration:!1,code:lua["register_client.lua"]},blacklist_client:{keys:exports2.
allKeys,headers:["validate_keys","validate_client"],refresh_expiration:!1,code:lua["blacklist_client.lua"]},heartbeat:{keys:exports2.allKeys,headers:["validate_keys","validate_client","process_tick"],
refresh_expiration:!1,code:lua["heartbeat.lua"]},update_settings:{keys:exports2.allKeys,headers:["validate_keys","validate_client","process_tick"],refresh_expiration:!0,code:lua["update_settings.lua"]},
running:{keys:exports2.allKeys,headers:["validate_keys","validate_client","process_tick"],refresh_expiration:!1,code:lua["running.lua"]},queued:{keys:exports2.allKeys,headers:["validate_keys","validat\
e_client"],refresh_expiration:!1,code:lua["queued.lua"]},done:{keys:exports2.allKeys,headers:["validate_keys","validate_client","process_tick"],refresh_expiration:!1,code:lua["done.lua"]},check:{keys:exports2.
allKeys,headers:["validate_keys","validate_client","process_tick","conditions_check"],refresh_expiration:!1,code:lua["check.lua"]},submit:{keys:exports2.allKeys,headers:["validate_keys","validate_clie\
nt","process_tick","conditions_check"],refresh_expiration:!0,code:lua["submit.lua"]},register:{keys:exports2.allKeys,headers:["validate_keys","validate_client","process_tick","conditions_check"],refresh_expiration:!0,
code:lua["register.lua"]},free:{keys:exports2.allKeys,headers:["validate_keys","validate_client","process_tick"],refresh_expiration:!0,code:lua["free.lua"]},current_reservoir:{keys:exports2.allKeys,headers:[
"validate_keys","validate_client","process_tick"],refresh_expiration:!1,code:lua["current_reservoir.lua"]},increment_reservoir:{keys:exports2.allKeys,headers:["validate_keys","validate_client","proces\
s_tick"],refresh_expiration:!0,code:lua["increment_reservoir.lua"]}},exports2.names=Object.keys(templates),exports2.keys=function(name,id){return templates[name].keys(id)},exports2.payload=function(name){
var template;return template=templates[name],Array.prototype.concat(headers.refs,template.headers.map(function(h){return headers[h]}),template.refresh_expiration?headers.refresh_expiration:"",template.
code).join(`
`)}}}),require_RedisConnection=(0,import_runtime.__commonJS)({"node_modules/bottleneck/lib/RedisConnection.js"(exports,module){"use strict";function asyncGeneratorStep(gen,resolve,reject,_next,_throw,key,arg){
try{var info=gen[key](arg),value=info.value}catch(error){reject(error);return}info.done?resolve(value):Promise.resolve(value).then(_next,_throw)}function _asyncToGenerator(fn){return function(){var self2=this,
args=arguments;return new Promise(function(resolve,reject){var gen=fn.apply(self2,args);function _next(value){asyncGeneratorStep(gen,resolve,reject,_next,_throw,"next",value)}function _throw(err){asyncGeneratorStep(
gen,resolve,reject,_next,_throw,"throw",err)}_next(void 0)})}}var Events,RedisConnection,Scripts,parser;parser=require_parser(),Events=require_Events(),Scripts=require_Scripts(),RedisConnection=function(){
class RedisConnection{constructor(options={}){parser.load(options,this.defaults,this),this.Redis==null&&(this.Redis=eval("require")("redis")),this.Events==null&&(this.Events=new Events(this)),this.terminated=
!1,this.client==null&&(this.client=this.Redis.createClient(this.clientOptions)),this.subscriber=this.client.duplicate(),this.limiters={},this.shas={},this.ready=this.Promise.all([this._setup(this.client,
!1),this._setup(this.subscriber,!0)]).then(()=>this._loadScripts()).then(()=>({client:this.client,subscriber:this.subscriber}))}_setup(client,sub){return client.setMaxListeners(0),new this.Promise((resolve,reject)=>(client.
on("error",e=>this.Events.trigger("error",e)),sub&&client.on("message",(channel,message)=>{var ref;return(ref=this.limiters[channel])!=null?ref._store.onMessage(channel,message):void 0}),client.ready?
resolve():client.once("ready",resolve)))}_loadScript(name){return new this.Promise((resolve,reject)=>{var payload;return payload=Scripts.payload(name),this.client.multi([["script","load",payload]]).exec(
(err,replies)=>err!=null?reject(err):(this.shas[name]=replies[0],resolve(replies[0])))})}_loadScripts(){return this.Promise.all(Scripts.names.map(k=>this._loadScript(k)))}__runCommand__(cmd){var _this=this;
return _asyncToGenerator(function*(){return yield _this.ready,new _this.Promise((resolve,reject)=>_this.client.multi([cmd]).exec_atomic(function(err,replies){return err!=null?reject(err):resolve(replies[0])}))})()}__addLimiter__(instance){
return this.Promise.all([instance.channel(),instance.channel_client()].map(channel=>new this.Promise((resolve,reject)=>{var handler2;return handler2=chan=>{if(chan===channel)return this.subscriber.removeListener(
"subscribe",handler2),this.limiters[channel]=instance,resolve()},this.subscriber.on("subscribe",handler2),this.subscriber.subscribe(channel)})))}__removeLimiter__(instance){var _this2=this;return this.
Promise.all([instance.channel(),instance.channel_client()].map((function(){var _ref=_asyncToGenerator(function*(channel){return _this2.terminated||(yield new _this2.Promise((resolve,reject)=>_this2.subscriber.
unsubscribe(channel,function(err,chan){if(err!=null)return reject(err);if(chan===channel)return resolve()}))),delete _this2.limiters[channel]});return function(_x){return _ref.apply(this,arguments)}})()))}__scriptArgs__(name,id,args,cb){
var keys;return keys=Scripts.keys(name,id),[this.shas[name],keys.length].concat(keys,args,cb)}__scriptFn__(name){return this.client.evalsha.bind(this.client)}disconnect(flush=!0){var i,k,len,ref;for(ref=
Object.keys(this.limiters),i=0,len=ref.length;i<len;i++)k=ref[i],clearInterval(this.limiters[k]._store.heartbeat);return this.limiters={},this.terminated=!0,this.client.end(flush),this.subscriber.end(
flush),this.Promise.resolve()}}return RedisConnection.prototype.datastore="redis",RedisConnection.prototype.defaults={Redis:null,clientOptions:{},client:null,Promise,Events:null},RedisConnection}.call(
void 0),module.exports=RedisConnection}}),require_IORedisConnection=(0,import_runtime.__commonJS)({"node_modules/bottleneck/lib/IORedisConnection.js"(exports,module){"use strict";function _slicedToArray(arr,i){
return _arrayWithHoles(arr)||_iterableToArrayLimit(arr,i)||_nonIterableRest()}function _nonIterableRest(){throw new TypeError("Invalid attempt to destructure non-iterable instance")}function _iterableToArrayLimit(arr,i){
var _arr=[],_n=!0,_d=!1,_e=void 0;try{for(var _i=arr[Symbol.iterator](),_s;!(_n=(_s=_i.next()).done)&&(_arr.push(_s.value),!(i&&_arr.length===i));_n=!0);}catch(err){_d=!0,_e=err}finally{try{!_n&&_i.return!=
null&&_i.return()}finally{if(_d)throw _e}}return _arr}function _arrayWithHoles(arr){if(Array.isArray(arr))return arr}function asyncGeneratorStep(gen,resolve,reject,_next,_throw,key,arg){try{var info=gen[key](
arg),value=info.value}catch(error){reject(error);return}info.done?resolve(value):Promise.resolve(value).then(_next,_throw)}function _asyncToGenerator(fn){return function(){var self2=this,args=arguments;
return new Promise(function(resolve,reject){var gen=fn.apply(self2,args);function _next(value){asyncGeneratorStep(gen,resolve,reject,_next,_throw,"next",value)}function _throw(err){asyncGeneratorStep(
gen,resolve,reject,_next,_throw,"throw",err)}_next(void 0)})}}var Events,IORedisConnection,Scripts,parser;parser=require_parser(),Events=require_Events(),Scripts=require_Scripts(),IORedisConnection=function(){
class IORedisConnection{constructor(options={}){parser.load(options,this.defaults,this),this.Redis==null&&(this.Redis=eval("require")("ioredis")),this.Events==null&&(this.Events=new Events(this)),this.
terminated=!1,this.clusterNodes!=null?(this.client=new this.Redis.Cluster(this.clusterNodes,this.clientOptions),this.subscriber=new this.Redis.Cluster(this.clusterNodes,this.clientOptions)):this.client!=
null&&this.client.duplicate==null?this.subscriber=new this.Redis.Cluster(this.client.startupNodes,this.client.options):(this.client==null&&(this.client=new this.Redis(this.clientOptions)),this.subscriber=
this.client.duplicate()),this.limiters={},this.ready=this.Promise.all([this._setup(this.client,!1),this._setup(this.subscriber,!0)]).then(()=>(this._loadScripts(),{client:this.client,subscriber:this.subscriber}))}_setup(client,sub){
return client.setMaxListeners(0),new this.Promise((resolve,reject)=>(client.on("error",e=>this.Events.trigger("error",e)),sub&&client.on("message",(channel,message)=>{var ref;return(ref=this.limiters[channel])!=
null?ref._store.onMessage(channel,message):void 0}),client.status==="ready"?resolve():client.once("ready",resolve)))}_loadScripts(){return Scripts.names.forEach(name=>this.client.defineCommand(name,{lua:Scripts.
payload(name)}))}__runCommand__(cmd){var _this=this;return _asyncToGenerator(function*(){var _,deleted;yield _this.ready;var _ref=yield _this.client.pipeline([cmd]).exec(),_ref2=_slicedToArray(_ref,1),
_ref2$=_slicedToArray(_ref2[0],2);return _=_ref2$[0],deleted=_ref2$[1],deleted})()}__addLimiter__(instance){return this.Promise.all([instance.channel(),instance.channel_client()].map(channel=>new this.
Promise((resolve,reject)=>this.subscriber.subscribe(channel,()=>(this.limiters[channel]=instance,resolve())))))}__removeLimiter__(instance){var _this2=this;return[instance.channel(),instance.channel_client()].
forEach((function(){var _ref3=_asyncToGenerator(function*(channel){return _this2.terminated||(yield _this2.subscriber.unsubscribe(channel)),delete _this2.limiters[channel]});return function(_x){return _ref3.
apply(this,arguments)}})())}__scriptArgs__(name,id,args,cb){var keys;return keys=Scripts.keys(name,id),[keys.length].concat(keys,args,cb)}__scriptFn__(name){return this.client[name].bind(this.client)}disconnect(flush=!0){
var i,k,len,ref;for(ref=Object.keys(this.limiters),i=0,len=ref.length;i<len;i++)k=ref[i],clearInterval(this.limiters[k]._store.heartbeat);return this.limiters={},this.terminated=!0,flush?this.Promise.
all([this.client.quit(),this.subscriber.quit()]):(this.client.disconnect(),this.subscriber.disconnect(),this.Promise.resolve())}}return IORedisConnection.prototype.datastore="ioredis",IORedisConnection.
prototype.defaults={Redis:null,clientOptions:{},clusterNodes:null,client:null,Promise,Events:null},IORedisConnection}.call(void 0),module.exports=IORedisConnection}}),require_RedisDatastore=(0,import_runtime.__commonJS)(
{"node_modules/bottleneck/lib/RedisDatastore.js"(exports2,module2){"use strict";function _slicedToArray2(arr,i){return _arrayWithHoles2(arr)||_iterableToArrayLimit2(arr,i)||_nonIterableRest2()}function _nonIterableRest2(){
throw new TypeError("Invalid attempt to destructure non-iterable instance")}function _iterableToArrayLimit2(arr,i){var _arr=[],_n=!0,_d=!1,_e=void 0;try{for(var _i=arr[Symbol.iterator](),_s;!(_n=(_s=_i.
next()).done)&&(_arr.push(_s.value),!(i&&_arr.length===i));_n=!0);}catch(err){_d=!0,_e=err}finally{try{!_n&&_i.return!=null&&_i.return()}finally{if(_d)throw _e}}return _arr}function _arrayWithHoles2(arr){
if(Array.isArray(arr))return arr}function asyncGeneratorStep2(gen,resolve,reject,_next,_throw,key,arg){try{var info=gen[key](arg),value=info.value}catch(error){reject(error);return}info.done?resolve(value):
Promise.resolve(value).then(_next,_throw)}function _asyncToGenerator2(fn){return function(){var self2=this,args=arguments;return new Promise(function(resolve,reject){var gen=fn.apply(self2,args);function _next(value){
asyncGeneratorStep2(gen,resolve,reject,_next,_throw,"next",value)}function _throw(err){asyncGeneratorStep2(gen,resolve,reject,_next,_throw,"throw",err)}_next(void 0)})}}var BottleneckError,IORedisConnection2,
RedisConnection2,RedisDatastore,parser2;parser2=require_parser(),BottleneckError=require_BottleneckError(),RedisConnection2=require_RedisConnection(),IORedisConnection2=require_IORedisConnection(),RedisDatastore=
class{constructor(instance,storeOptions,storeInstanceOptions){this.instance=instance,this.storeOptions=storeOptions,this.originalId=this.instance.id,this.clientId=this.instance._randomIndex(),parser2.
load(storeInstanceOptions,storeInstanceOptions,this),this.clients={},this.capacityPriorityCounters={},this.sharedConnection=this.connection!=null,this.connection==null&&(this.connection=this.instance.
datastore==="redis"?new RedisConnection2({Redis:this.Redis,clientOptions:this.clientOptions,Promise:this.Promise,Events:this.instance.Events}):this.instance.datastore==="ioredis"?new IORedisConnection2(
{Redis:this.Redis,clientOptions:this.clientOptions,clusterNodes:this.clusterNodes,Promise:this.Promise,Events:this.instance.Events}):void 0),this.instance.connection=this.connection,this.instance.datastore=
this.connection.datastore,this.ready=this.connection.ready.then(clients=>(this.clients=clients,this.runScript("init",this.prepareInitSettings(this.clearDatastore)))).then(()=>this.connection.__addLimiter__(
this.instance)).then(()=>this.runScript("register_client",[this.instance.queued()])).then(()=>{var base;return typeof(base=this.heartbeat=setInterval(()=>this.runScript("heartbeat",[]).catch(e=>this.instance.
Events.trigger("error",e)),this.heartbeatInterval)).unref=="function"&&base.unref(),this.clients})}__publish__(message){var _this=this;return _asyncToGenerator2(function*(){var client,_ref=yield _this.
ready;return client=_ref.client,client.publish(_this.instance.channel(),`message:${message.toString()}`)})()}onMessage(channel,message){var _this2=this;return _asyncToGenerator2(function*(){var capacity,
counter,data,drained,e,newCapacity,pos,priorityClient,rawCapacity,type;try{pos=message.indexOf(":");var _ref2=[message.slice(0,pos),message.slice(pos+1)];if(type=_ref2[0],data=_ref2[1],type==="capacit\
y")return yield _this2.instance._drainAll(data.length>0?~~data:void 0);if(type==="capacity-priority"){var _data$split=data.split(":"),_data$split2=_slicedToArray2(_data$split,3);return rawCapacity=_data$split2[0],
priorityClient=_data$split2[1],counter=_data$split2[2],capacity=rawCapacity.length>0?~~rawCapacity:void 0,priorityClient===_this2.clientId?(drained=yield _this2.instance._drainAll(capacity),newCapacity=
capacity!=null?capacity-(drained||0):"",yield _this2.clients.client.publish(_this2.instance.channel(),`capacity-priority:${newCapacity}::${counter}`)):priorityClient===""?(clearTimeout(_this2.capacityPriorityCounters[counter]),
delete _this2.capacityPriorityCounters[counter],_this2.instance._drainAll(capacity)):_this2.capacityPriorityCounters[counter]=setTimeout(_asyncToGenerator2(function*(){var e2;try{return delete _this2.
capacityPriorityCounters[counter],yield _this2.runScript("blacklist_client",[priorityClient]),yield _this2.instance._drainAll(capacity)}catch(error){return e2=error,_this2.instance.Events.trigger("err\
or",e2)}}),1e3)}else{if(type==="message")return _this2.instance.Events.trigger("message",data);if(type==="blocked")return yield _this2.instance._dropAllQueued()}}catch(error){return e=error,_this2.instance.
Events.trigger("error",e)}})()}__disconnect__(flush){return clearInterval(this.heartbeat),this.sharedConnection?this.connection.__removeLimiter__(this.instance):this.connection.disconnect(flush)}runScript(name,args){
var _this3=this;return _asyncToGenerator2(function*(){return name==="init"||name==="register_client"||(yield _this3.ready),new _this3.Promise((resolve,reject)=>{var all_args,arr;return all_args=[Date.
now(),_this3.clientId].concat(args),_this3.instance.Events.trigger("debug",`Calling Redis script: ${name}.lua`,all_args),arr=_this3.connection.__scriptArgs__(name,_this3.originalId,all_args,function(err,replies){
return err!=null?reject(err):resolve(replies)}),_this3.connection.__scriptFn__(name)(...arr)}).catch(e=>e.message==="SETTINGS_KEY_NOT_FOUND"?name==="heartbeat"?_this3.Promise.resolve():_this3.runScript(
"init",_this3.prepareInitSettings(!1)).then(()=>_this3.runScript(name,args)):e.message==="UNKNOWN_CLIENT"?_this3.runScript("register_client",[_this3.instance.queued()]).then(()=>_this3.runScript(name,
args)):_this3.Promise.reject(e))})()}prepareArray(arr){var i,len,results,x;for(results=[],i=0,len=arr.length;i<len;i++)x=arr[i],results.push(x!=null?x.toString():"");return results}prepareObject(obj){
var arr,k,v;arr=[];for(k in obj)v=obj[k],arr.push(k,v!=null?v.toString():"");return arr}prepareInitSettings(clear){var args;return args=this.prepareObject(Object.assign({},this.storeOptions,{id:this.originalId,
version:this.instance.version,groupTimeout:this.timeout,clientTimeout:this.clientTimeout})),args.unshift(clear?1:0,this.instance.version),args}convertBool(b){return!!b}__updateSettings__(options2){var _this4=this;
return _asyncToGenerator2(function*(){return yield _this4.runScript("update_settings",_this4.prepareObject(options2)),parser2.overwrite(options2,options2,_this4.storeOptions)})()}__running__(){return this.
runScript("running",[])}__queued__(){return this.runScript("queued",[])}__done__(){return this.runScript("done",[])}__groupCheck__(){var _this5=this;return _asyncToGenerator2(function*(){return _this5.
convertBool(yield _this5.runScript("group_check",[]))})()}__incrementReservoir__(incr){return this.runScript("increment_reservoir",[incr])}__currentReservoir__(){return this.runScript("current_reservo\
ir",[])}__check__(weight){var _this6=this;return _asyncToGenerator2(function*(){return _this6.convertBool(yield _this6.runScript("check",_this6.prepareArray([weight])))})()}__register__(index,weight,expiration){
var _this7=this;return _asyncToGenerator2(function*(){var reservoir,success,wait2,_ref4=yield _this7.runScript("register",_this7.prepareArray([index,weight,expiration])),_ref5=_slicedToArray2(_ref4,3);
return success=_ref5[0],wait2=_ref5[1],reservoir=_ref5[2],{success:_this7.convertBool(success),wait:wait2,reservoir}})()}__submit__(queueLength,weight){var _this8=this;return _asyncToGenerator2(function*(){
var blocked,e,maxConcurrent,overweight,reachedHWM,strategy;try{var _ref6=yield _this8.runScript("submit",_this8.prepareArray([queueLength,weight])),_ref7=_slicedToArray2(_ref6,3);return reachedHWM=_ref7[0],
blocked=_ref7[1],strategy=_ref7[2],{reachedHWM:_this8.convertBool(reachedHWM),blocked:_this8.convertBool(blocked),strategy}}catch(error){if(e=error,e.message.indexOf("OVERWEIGHT")===0){var _e$message$split=e.
message.split(":"),_e$message$split2=_slicedToArray2(_e$message$split,3);throw overweight=_e$message$split2[0],weight=_e$message$split2[1],maxConcurrent=_e$message$split2[2],new BottleneckError(`Impos\
sible to add a job having a weight of ${weight} to a limiter having a maxConcurrent setting of ${maxConcurrent}`)}else throw e}})()}__free__(index,weight){var _this9=this;return _asyncToGenerator2(function*(){
var running;return running=yield _this9.runScript("free",_this9.prepareArray([index])),{running}})()}},module2.exports=RedisDatastore}}),require_States=(0,import_runtime.__commonJS)({"node_modules/bot\
tleneck/lib/States.js"(exports2,module2){"use strict";var BottleneckError,States;BottleneckError=require_BottleneckError(),States=class{constructor(status1){this.status=status1,this._jobs={},this.counts=
this.status.map(function(){return 0})}next(id){var current,next;if(current=this._jobs[id],next=current+1,current!=null&&next<this.status.length)return this.counts[current]--,this.counts[next]++,this._jobs[id]++;
if(current!=null)return this.counts[current]--,delete this._jobs[id]}start(id){var initial;return initial=0,this._jobs[id]=initial,this.counts[initial]++}remove(id){var current;return current=this._jobs[id],
current!=null&&(this.counts[current]--,delete this._jobs[id]),current!=null}jobStatus(id){var ref;return(ref=this.status[this._jobs[id]])!=null?ref:null}statusJobs(status){var k,pos,ref,results,v;if(status!=
null){if(pos=this.status.indexOf(status),pos<0)throw new BottleneckError(`status must be one of ${this.status.join(", ")}`);ref=this._jobs,results=[];for(k in ref)v=ref[k],v===pos&&results.push(k);return results}else
return Object.keys(this._jobs)}statusCounts(){return this.counts.reduce((acc,v,i)=>(acc[this.status[i]]=v,acc),{})}},module2.exports=States}}),require_Sync=(0,import_runtime.__commonJS)({"node_modules\
/bottleneck/lib/Sync.js"(exports2,module2){"use strict";function asyncGeneratorStep2(gen,resolve,reject,_next,_throw,key,arg){try{var info=gen[key](arg),value=info.value}catch(error){reject(error);return}
info.done?resolve(value):Promise.resolve(value).then(_next,_throw)}function _asyncToGenerator2(fn){return function(){var self2=this,args=arguments;return new Promise(function(resolve,reject){var gen=fn.
apply(self2,args);function _next(value){asyncGeneratorStep2(gen,resolve,reject,_next,_throw,"next",value)}function _throw(err){asyncGeneratorStep2(gen,resolve,reject,_next,_throw,"throw",err)}_next(void 0)})}}
var DLList,Sync;DLList=require_DLList(),Sync=class{constructor(name,Promise2){this.schedule=this.schedule.bind(this),this.name=name,this.Promise=Promise2,this._running=0,this._queue=new DLList}isEmpty(){
return this._queue.length===0}_tryToRun(){var _this=this;return _asyncToGenerator2(function*(){var args,cb,error,reject,resolve,returned,task;if(_this._running<1&&_this._queue.length>0){_this._running++;
var _this$_queue$shift=_this._queue.shift();return task=_this$_queue$shift.task,args=_this$_queue$shift.args,resolve=_this$_queue$shift.resolve,reject=_this$_queue$shift.reject,cb=yield _asyncToGenerator2(
function*(){try{return returned=yield task(...args),function(){return resolve(returned)}}catch(error1){return error=error1,function(){return reject(error)}}})(),_this._running--,_this._tryToRun(),cb()}})()}schedule(task,...args){
var promise,reject,resolve;return resolve=reject=null,promise=new this.Promise(function(_resolve,_reject){return resolve=_resolve,reject=_reject}),this._queue.push({task,args,resolve,reject}),this._tryToRun(),
promise}},module2.exports=Sync}}),require_version=(0,import_runtime.__commonJS)({"node_modules/bottleneck/lib/version.json"(exports2,module2){module2.exports={version:"2.19.5"}}}),require_Group=(0,import_runtime.__commonJS)(
{"node_modules/bottleneck/lib/Group.js"(exports2,module2){"use strict";function _slicedToArray2(arr,i){return _arrayWithHoles2(arr)||_iterableToArrayLimit2(arr,i)||_nonIterableRest2()}function _nonIterableRest2(){
throw new TypeError("Invalid attempt to destructure non-iterable instance")}function _iterableToArrayLimit2(arr,i){var _arr=[],_n=!0,_d=!1,_e=void 0;try{for(var _i=arr[Symbol.iterator](),_s;!(_n=(_s=_i.
next()).done)&&(_arr.push(_s.value),!(i&&_arr.length===i));_n=!0);}catch(err){_d=!0,_e=err}finally{try{!_n&&_i.return!=null&&_i.return()}finally{if(_d)throw _e}}return _arr}function _arrayWithHoles2(arr){
if(Array.isArray(arr))return arr}function asyncGeneratorStep2(gen,resolve,reject,_next,_throw,key,arg){try{var info=gen[key](arg),value=info.value}catch(error){reject(error);return}info.done?resolve(value):
Promise.resolve(value).then(_next,_throw)}function _asyncToGenerator2(fn){return function(){var self2=this,args=arguments;return new Promise(function(resolve,reject){var gen=fn.apply(self2,args);function _next(value){
asyncGeneratorStep2(gen,resolve,reject,_next,_throw,"next",value)}function _throw(err){asyncGeneratorStep2(gen,resolve,reject,_next,_throw,"throw",err)}_next(void 0)})}}var Events2,Group,IORedisConnection2,
RedisConnection2,Scripts2,parser2;parser2=require_parser(),Events2=require_Events(),RedisConnection2=require_RedisConnection(),IORedisConnection2=require_IORedisConnection(),Scripts2=require_Scripts(),
Group=function(){class Group2{constructor(limiterOptions={}){this.deleteKey=this.deleteKey.bind(this),this.limiterOptions=limiterOptions,parser2.load(this.limiterOptions,this.defaults,this),this.Events=
new Events2(this),this.instances={},this.Bottleneck=require_Bottleneck(),this._startAutoCleanup(),this.sharedConnection=this.connection!=null,this.connection==null&&(this.limiterOptions.datastore==="r\
edis"?this.connection=new RedisConnection2(Object.assign({},this.limiterOptions,{Events:this.Events})):this.limiterOptions.datastore==="ioredis"&&(this.connection=new IORedisConnection2(Object.assign(
{},this.limiterOptions,{Events:this.Events}))))}key(key=""){var ref;return(ref=this.instances[key])!=null?ref:(()=>{var limiter;return limiter=this.instances[key]=new this.Bottleneck(Object.assign(this.
limiterOptions,{id:`${this.id}-${key}`,timeout:this.timeout,connection:this.connection})),this.Events.trigger("created",limiter,key),limiter})()}deleteKey(key=""){var _this=this;return _asyncToGenerator2(
function*(){var deleted,instance;return instance=_this.instances[key],_this.connection&&(deleted=yield _this.connection.__runCommand__(["del",...Scripts2.allKeys(`${_this.id}-${key}`)])),instance!=null&&
(delete _this.instances[key],yield instance.disconnect()),instance!=null||deleted>0})()}limiters(){var k,ref,results,v;ref=this.instances,results=[];for(k in ref)v=ref[k],results.push({key:k,limiter:v});
return results}keys(){return Object.keys(this.instances)}clusterKeys(){var _this2=this;return _asyncToGenerator2(function*(){var cursor,end,found,i,k,keys,len,next,start;if(_this2.connection==null)return _this2.
Promise.resolve(_this2.keys());for(keys=[],cursor=null,start=`b_${_this2.id}-`.length,end=9;cursor!==0;){var _ref=yield _this2.connection.__runCommand__(["scan",cursor??0,"match",`b_${_this2.id}-*_set\
tings`,"count",1e4]),_ref2=_slicedToArray2(_ref,2);for(next=_ref2[0],found=_ref2[1],cursor=~~next,i=0,len=found.length;i<len;i++)k=found[i],keys.push(k.slice(start,-end))}return keys})()}_startAutoCleanup(){
var _this3=this,base;return clearInterval(this.interval),typeof(base=this.interval=setInterval(_asyncToGenerator2(function*(){var e,k,ref,results,time2,v;time2=Date.now(),ref=_this3.instances,results=
[];for(k in ref){v=ref[k];try{(yield v._store.__groupCheck__(time2))?results.push(_this3.deleteKey(k)):results.push(void 0)}catch(error){e=error,results.push(v.Events.trigger("error",e))}}return results}),
this.timeout/2)).unref=="function"?base.unref():void 0}updateSettings(options2={}){if(parser2.overwrite(options2,this.defaults,this),parser2.overwrite(options2,options2,this.limiterOptions),options2.timeout!=
null)return this._startAutoCleanup()}disconnect(flush=!0){var ref;if(!this.sharedConnection)return(ref=this.connection)!=null?ref.disconnect(flush):void 0}}return Group2.prototype.defaults={timeout:1e3*
60*5,connection:null,Promise,id:"group-key"},Group2}.call(void 0),module2.exports=Group}}),require_Batcher=(0,import_runtime.__commonJS)({"node_modules/bottleneck/lib/Batcher.js"(exports2,module2){"us\
e strict";var Batcher,Events2,parser2;parser2=require_parser(),Events2=require_Events(),Batcher=function(){class Batcher2{constructor(options2={}){this.options=options2,parser2.load(this.options,this.
defaults,this),this.Events=new Events2(this),this._arr=[],this._resetPromise(),this._lastFlush=Date.now()}_resetPromise(){return this._promise=new this.Promise((res,rej)=>this._resolve=res)}_flush(){return clearTimeout(
this._timeout),this._lastFlush=Date.now(),this._resolve(),this.Events.trigger("batch",this._arr),this._arr=[],this._resetPromise()}add(data){var ret;return this._arr.push(data),ret=this._promise,this.
_arr.length===this.maxSize?this._flush():this.maxTime!=null&&this._arr.length===1&&(this._timeout=setTimeout(()=>this._flush(),this.maxTime)),ret}}return Batcher2.prototype.defaults={maxTime:null,maxSize:null,
Promise},Batcher2}.call(void 0),module2.exports=Batcher}}),require_Bottleneck=(0,import_runtime.__commonJS)({"node_modules/bottleneck/lib/Bottleneck.js"(exports2,module2){"use strict";function _slicedToArray2(arr,i){
return _arrayWithHoles2(arr)||_iterableToArrayLimit2(arr,i)||_nonIterableRest2()}function _iterableToArrayLimit2(arr,i){var _arr=[],_n=!0,_d=!1,_e=void 0;try{for(var _i=arr[Symbol.iterator](),_s;!(_n=
(_s=_i.next()).done)&&(_arr.push(_s.value),!(i&&_arr.length===i));_n=!0);}catch(err){_d=!0,_e=err}finally{try{!_n&&_i.return!=null&&_i.return()}finally{if(_d)throw _e}}return _arr}function _toArray(arr){
return _arrayWithHoles2(arr)||_iterableToArray(arr)||_nonIterableRest2()}function _nonIterableRest2(){throw new TypeError("Invalid attempt to destructure non-iterable instance")}function _iterableToArray(iter){
if(Symbol.iterator in Object(iter)||Object.prototype.toString.call(iter)==="[object Arguments]")return Array.from(iter)}function _arrayWithHoles2(arr){if(Array.isArray(arr))return arr}function asyncGeneratorStep2(gen,resolve,reject,_next,_throw,key,arg){
try{var info=gen[key](arg),value=info.value}catch(error){reject(error);return}info.done?resolve(value):Promise.resolve(value).then(_next,_throw)}function _asyncToGenerator2(fn){return function(){var self2=this,
args=arguments;return new Promise(function(resolve,reject){var gen=fn.apply(self2,args);function _next(value){asyncGeneratorStep2(gen,resolve,reject,_next,_throw,"next",value)}function _throw(err){asyncGeneratorStep2(
gen,resolve,reject,_next,_throw,"throw",err)}_next(void 0)})}}var Bottleneck3,DEFAULT_PRIORITY,Events2,Job,LocalDatastore,NUM_PRIORITIES,Queues,RedisDatastore,States,Sync,parser2,splice=[].splice;NUM_PRIORITIES=
10,DEFAULT_PRIORITY=5,parser2=require_parser(),Queues=require_Queues(),Job=require_Job(),LocalDatastore=require_LocalDatastore(),RedisDatastore=require_RedisDatastore(),Events2=require_Events(),States=
require_States(),Sync=require_Sync(),Bottleneck3=function(){class Bottleneck4{constructor(options2={},...invalid){var storeInstanceOptions,storeOptions;this._addToQueue=this._addToQueue.bind(this),this.
_validateOptions(options2,invalid),parser2.load(options2,this.instanceDefaults,this),this._queues=new Queues(NUM_PRIORITIES),this._scheduled={},this._states=new States(["RECEIVED","QUEUED","RUNNING","\
EXECUTING"].concat(this.trackDoneStatus?["DONE"]:[])),this._limiter=null,this.Events=new Events2(this),this._submitLock=new Sync("submit",this.Promise),this._registerLock=new Sync("register",this.Promise),
storeOptions=parser2.load(options2,this.storeDefaults,{}),this._store=function(){if(this.datastore==="redis"||this.datastore==="ioredis"||this.connection!=null)return storeInstanceOptions=parser2.load(
options2,this.redisStoreDefaults,{}),new RedisDatastore(this,storeOptions,storeInstanceOptions);if(this.datastore==="local")return storeInstanceOptions=parser2.load(options2,this.localStoreDefaults,{}),
new LocalDatastore(this,storeOptions,storeInstanceOptions);throw new Bottleneck4.prototype.BottleneckError(`Invalid datastore type: ${this.datastore}`)}.call(this),this._queues.on("leftzero",()=>{var ref;
return(ref=this._store.heartbeat)!=null&&typeof ref.ref=="function"?ref.ref():void 0}),this._queues.on("zero",()=>{var ref;return(ref=this._store.heartbeat)!=null&&typeof ref.unref=="function"?ref.unref():
void 0})}_validateOptions(options2,invalid){if(!(options2!=null&&typeof options2=="object"&&invalid.length===0))throw new Bottleneck4.prototype.BottleneckError("Bottleneck v2 takes a single object arg\
ument. Refer to https://github.com/SGrondin/bottleneck#upgrading-to-v2 if you're upgrading from Bottleneck v1.")}ready(){return this._store.ready}clients(){return this._store.clients}channel(){return`\
b_${this.id}`}channel_client(){return`b_${this.id}_${this._store.clientId}`}publish(message){return this._store.__publish__(message)}disconnect(flush=!0){return this._store.__disconnect__(flush)}chain(_limiter){
return this._limiter=_limiter,this}queued(priority){return this._queues.queued(priority)}clusterQueued(){return this._store.__queued__()}empty(){return this.queued()===0&&this._submitLock.isEmpty()}running(){
return this._store.__running__()}done(){return this._store.__done__()}jobStatus(id){return this._states.jobStatus(id)}jobs(status){return this._states.statusJobs(status)}counts(){return this._states.statusCounts()}_randomIndex(){
return Math.random().toString(36).slice(2)}check(weight=1){return this._store.__check__(weight)}_clearGlobalState(index){return this._scheduled[index]!=null?(clearTimeout(this._scheduled[index].expiration),
delete this._scheduled[index],!0):!1}_free(index,job,options2,eventInfo){var _this=this;return _asyncToGenerator2(function*(){var e,running;try{var _ref=yield _this._store.__free__(index,options2.weight);
if(running=_ref.running,_this.Events.trigger("debug",`Freed ${options2.id}`,eventInfo),running===0&&_this.empty())return _this.Events.trigger("idle")}catch(error1){return e=error1,_this.Events.trigger(
"error",e)}})()}_run(index,job,wait2){var clearGlobalState,free,run;return job.doRun(),clearGlobalState=this._clearGlobalState.bind(this,index),run=this._run.bind(this,index,job),free=this._free.bind(
this,index,job),this._scheduled[index]={timeout:setTimeout(()=>job.doExecute(this._limiter,clearGlobalState,run,free),wait2),expiration:job.options.expiration!=null?setTimeout(function(){return job.doExpire(
clearGlobalState,run,free)},wait2+job.options.expiration):void 0,job}}_drainOne(capacity){return this._registerLock.schedule(()=>{var args,index,next,options2,queue;if(this.queued()===0)return this.Promise.
resolve(null);queue=this._queues.getFirst();var _next2=next=queue.first();return options2=_next2.options,args=_next2.args,capacity!=null&&options2.weight>capacity?this.Promise.resolve(null):(this.Events.
trigger("debug",`Draining ${options2.id}`,{args,options:options2}),index=this._randomIndex(),this._store.__register__(index,options2.weight,options2.expiration).then(({success,wait:wait2,reservoir})=>{
var empty;return this.Events.trigger("debug",`Drained ${options2.id}`,{success,args,options:options2}),success?(queue.shift(),empty=this.empty(),empty&&this.Events.trigger("empty"),reservoir===0&&this.
Events.trigger("depleted",empty),this._run(index,next,wait2),this.Promise.resolve(options2.weight)):this.Promise.resolve(null)}))})}_drainAll(capacity,total=0){return this._drainOne(capacity).then(drained=>{
var newCapacity;return drained!=null?(newCapacity=capacity!=null?capacity-drained:capacity,this._drainAll(newCapacity,total+drained)):this.Promise.resolve(total)}).catch(e=>this.Events.trigger("error",
e))}_dropAllQueued(message){return this._queues.shiftAll(function(job){return job.doDrop({message})})}stop(options2={}){var done,waitForExecuting;return options2=parser2.load(options2,this.stopDefaults),
waitForExecuting=at=>{var finished;return finished=()=>{var counts;return counts=this._states.counts,counts[0]+counts[1]+counts[2]+counts[3]===at},new this.Promise((resolve,reject)=>finished()?resolve():
this.on("done",()=>{if(finished())return this.removeAllListeners("done"),resolve()}))},done=options2.dropWaitingJobs?(this._run=function(index,next){return next.doDrop({message:options2.dropErrorMessage})},
this._drainOne=()=>this.Promise.resolve(null),this._registerLock.schedule(()=>this._submitLock.schedule(()=>{var k,ref,v;ref=this._scheduled;for(k in ref)v=ref[k],this.jobStatus(v.job.options.id)==="R\
UNNING"&&(clearTimeout(v.timeout),clearTimeout(v.expiration),v.job.doDrop({message:options2.dropErrorMessage}));return this._dropAllQueued(options2.dropErrorMessage),waitForExecuting(0)}))):this.schedule(
{priority:NUM_PRIORITIES-1,weight:0},()=>waitForExecuting(1)),this._receive=function(job){return job._reject(new Bottleneck4.prototype.BottleneckError(options2.enqueueErrorMessage))},this.stop=()=>this.
Promise.reject(new Bottleneck4.prototype.BottleneckError("stop() has already been called")),done}_addToQueue(job){var _this2=this;return _asyncToGenerator2(function*(){var args,blocked,error,options2,
reachedHWM,shifted,strategy;args=job.args,options2=job.options;try{var _ref2=yield _this2._store.__submit__(_this2.queued(),options2.weight);reachedHWM=_ref2.reachedHWM,blocked=_ref2.blocked,strategy=
_ref2.strategy}catch(error1){return error=error1,_this2.Events.trigger("debug",`Could not queue ${options2.id}`,{args,options:options2,error}),job.doDrop({error}),!1}return blocked?(job.doDrop(),!0):reachedHWM&&
(shifted=strategy===Bottleneck4.prototype.strategy.LEAK?_this2._queues.shiftLastFrom(options2.priority):strategy===Bottleneck4.prototype.strategy.OVERFLOW_PRIORITY?_this2._queues.shiftLastFrom(options2.
priority+1):strategy===Bottleneck4.prototype.strategy.OVERFLOW?job:void 0,shifted?.doDrop(),shifted==null||strategy===Bottleneck4.prototype.strategy.OVERFLOW)?(shifted==null&&job.doDrop(),reachedHWM):
(job.doQueue(reachedHWM,blocked),_this2._queues.push(job),yield _this2._drainAll(),reachedHWM)})()}_receive(job){return this._states.jobStatus(job.options.id)!=null?(job._reject(new Bottleneck4.prototype.
BottleneckError(`A job with the same id already exists (id=${job.options.id})`)),!1):(job.doReceive(),this._submitLock.schedule(this._addToQueue,job))}submit(...args){var cb,fn,job,options2,ref,ref1,task;
if(typeof args[0]=="function"){var _ref3,_ref4,_splice$call,_splice$call2;ref=args,_ref3=ref,_ref4=_toArray(_ref3),fn=_ref4[0],args=_ref4.slice(1),_splice$call=splice.call(args,-1),_splice$call2=_slicedToArray2(
_splice$call,1),cb=_splice$call2[0],options2=parser2.load({},this.jobDefaults)}else{var _ref5,_ref6,_splice$call3,_splice$call4;ref1=args,_ref5=ref1,_ref6=_toArray(_ref5),options2=_ref6[0],fn=_ref6[1],
args=_ref6.slice(2),_splice$call3=splice.call(args,-1),_splice$call4=_slicedToArray2(_splice$call3,1),cb=_splice$call4[0],options2=parser2.load(options2,this.jobDefaults)}return task=(...args2)=>new this.
Promise(function(resolve,reject){return fn(...args2,function(...args3){return(args3[0]!=null?reject:resolve)(args3)})}),job=new Job(task,args,options2,this.jobDefaults,this.rejectOnDrop,this.Events,this.
_states,this.Promise),job.promise.then(function(args2){return typeof cb=="function"?cb(...args2):void 0}).catch(function(args2){return Array.isArray(args2)?typeof cb=="function"?cb(...args2):void 0:typeof cb==
"function"?cb(args2):void 0}),this._receive(job)}schedule(...args){var job,options2,task;if(typeof args[0]=="function"){var _args=args,_args2=_toArray(_args);task=_args2[0],args=_args2.slice(1),options2=
{}}else{var _args3=args,_args4=_toArray(_args3);options2=_args4[0],task=_args4[1],args=_args4.slice(2)}return job=new Job(task,args,options2,this.jobDefaults,this.rejectOnDrop,this.Events,this._states,
this.Promise),this._receive(job),job.promise}wrap(fn){var schedule,wrapped;return schedule=this.schedule.bind(this),wrapped=function(...args){return schedule(fn.bind(this),...args)},wrapped.withOptions=
function(options2,...args){return schedule(options2,fn,...args)},wrapped}updateSettings(options2={}){var _this3=this;return _asyncToGenerator2(function*(){return yield _this3._store.__updateSettings__(
parser2.overwrite(options2,_this3.storeDefaults)),parser2.overwrite(options2,_this3.instanceDefaults,_this3),_this3})()}currentReservoir(){return this._store.__currentReservoir__()}incrementReservoir(incr=0){
return this._store.__incrementReservoir__(incr)}}return Bottleneck4.default=Bottleneck4,Bottleneck4.Events=Events2,Bottleneck4.version=Bottleneck4.prototype.version=require_version().version,Bottleneck4.
strategy=Bottleneck4.prototype.strategy={LEAK:1,OVERFLOW:2,OVERFLOW_PRIORITY:4,BLOCK:3},Bottleneck4.BottleneckError=Bottleneck4.prototype.BottleneckError=require_BottleneckError(),Bottleneck4.Group=Bottleneck4.
prototype.Group=require_Group(),Bottleneck4.RedisConnection=Bottleneck4.prototype.RedisConnection=require_RedisConnection(),Bottleneck4.IORedisConnection=Bottleneck4.prototype.IORedisConnection=require_IORedisConnection(),
Bottleneck4.Batcher=Bottleneck4.prototype.Batcher=require_Batcher(),Bottleneck4.prototype.jobDefaults={priority:DEFAULT_PRIORITY,weight:1,expiration:null,id:"<no-id>"},Bottleneck4.prototype.storeDefaults=
{maxConcurrent:null,minTime:0,highWater:null,strategy:Bottleneck4.prototype.strategy.LEAK,penalty:null,reservoir:null,reservoirRefreshInterval:null,reservoirRefreshAmount:null,reservoirIncreaseInterval:null,
reservoirIncreaseAmount:null,reservoirIncreaseMaximum:null},Bottleneck4.prototype.localStoreDefaults={Promise,timeout:null,heartbeatInterval:250},Bottleneck4.prototype.redisStoreDefaults={Promise,timeout:null,
heartbeatInterval:5e3,clientTimeout:1e4,Redis:null,clientOptions:{},clusterNodes:null,clearDatastore:!1,connection:null},Bottleneck4.prototype.instanceDefaults={datastore:"local",connection:null,id:"<\
no-id>",rejectOnDrop:!0,trackDoneStatus:!1,Promise},Bottleneck4.prototype.stopDefaults={enqueueErrorMessage:"This limiter has been stopped and cannot accept new jobs.",dropWaitingJobs:!0,dropErrorMessage:"\
This limiter has been stopped."},Bottleneck4}.call(void 0),module2.exports=Bottleneck3}}),require_lib=(0,import_runtime.__commonJS)({"node_modules/bottleneck/lib/index.js"(exports2,module2){"use stric\
t";module2.exports=require_Bottleneck()}}),require_light=(0,import_runtime.__commonJS)({"node_modules/bottleneck/light.js"(exports2,module2){(function(global2,factory){typeof exports2=="object"&&typeof module2<
"u"?module2.exports=factory():typeof define=="function"&&define.amd?define(factory):global2.Bottleneck=factory()})(exports2,(function(){"use strict";var commonjsGlobal=typeof globalThis<"u"?globalThis:
typeof window<"u"?window:typeof global<"u"?global:typeof self<"u"?self:{};function getCjsExportFromNamespace(n){return n&&n.default||n}var load=function(received,defaults,onto={}){var k,ref,v;for(k in defaults)
v=defaults[k],onto[k]=(ref=received[k])!=null?ref:v;return onto},overwrite=function(received,defaults,onto={}){var k,v;for(k in received)v=received[k],defaults[k]!==void 0&&(onto[k]=v);return onto},parser2={
load,overwrite},DLList;DLList=class{constructor(incr,decr){this.incr=incr,this.decr=decr,this._first=null,this._last=null,this.length=0}push(value){var node;this.length++,typeof this.incr=="function"&&
this.incr(),node={value,prev:this._last,next:null},this._last!=null?(this._last.next=node,this._last=node):this._first=this._last=node}shift(){var value;if(this._first!=null)return this.length--,typeof this.
decr=="function"&&this.decr(),value=this._first.value,(this._first=this._first.next)!=null?this._first.prev=null:this._last=null,value}first(){if(this._first!=null)return this._first.value}getArray(){
var node,ref,results;for(node=this._first,results=[];node!=null;)results.push((ref=node,node=node.next,ref.value));return results}forEachShift(cb){var node;for(node=this.shift();node!=null;)cb(node),node=
this.shift()}debug(){var node,ref,ref1,ref2,results;for(node=this._first,results=[];node!=null;)results.push((ref=node,node=node.next,{value:ref.value,prev:(ref1=ref.prev)!=null?ref1.value:void 0,next:(ref2=
ref.next)!=null?ref2.value:void 0}));return results}};var DLList_1=DLList,Events2;Events2=class{constructor(instance){if(this.instance=instance,this._events={},this.instance.on!=null||this.instance.once!=
null||this.instance.removeAllListeners!=null)throw new Error("An Emitter already exists for this object");this.instance.on=(name,cb)=>this._addListener(name,"many",cb),this.instance.once=(name,cb)=>this.
_addListener(name,"once",cb),this.instance.removeAllListeners=(name=null)=>name!=null?delete this._events[name]:this._events={}}_addListener(name,status,cb){var base;return(base=this._events)[name]==null&&
(base[name]=[]),this._events[name].push({cb,status}),this.instance}listenerCount(name){return this._events[name]!=null?this._events[name].length:0}async trigger(name,...args){var e,promises;try{return name!==
"debug"&&this.trigger("debug",`Event triggered: ${name}`,args),this._events[name]==null?void 0:(this._events[name]=this._events[name].filter(function(listener){return listener.status!=="none"}),promises=
this._events[name].map(async listener=>{var e2,returned;if(listener.status!=="none"){listener.status==="once"&&(listener.status="none");try{return returned=typeof listener.cb=="function"?listener.cb(...args):
void 0,typeof returned?.then=="function"?await returned:returned}catch(error){return e2=error,this.trigger("error",e2),null}}}),(await Promise.all(promises)).find(function(x){return x!=null}))}catch(error){
return e=error,this.trigger("error",e),null}}};var Events_1=Events2,DLList$1,Events$1,Queues;DLList$1=DLList_1,Events$1=Events_1,Queues=class{constructor(num_priorities){var i;this.Events=new Events$1(
this),this._length=0,this._lists=(function(){var j,ref,results;for(results=[],i=j=1,ref=num_priorities;1<=ref?j<=ref:j>=ref;i=1<=ref?++j:--j)results.push(new DLList$1((()=>this.incr()),(()=>this.decr())));
return results}).call(this)}incr(){if(this._length++===0)return this.Events.trigger("leftzero")}decr(){if(--this._length===0)return this.Events.trigger("zero")}push(job){return this._lists[job.options.
priority].push(job)}queued(priority){return priority!=null?this._lists[priority].length:this._length}shiftAll(fn){return this._lists.forEach(function(list){return list.forEachShift(fn)})}getFirst(arr=this.
_lists){var j,len,list;for(j=0,len=arr.length;j<len;j++)if(list=arr[j],list.length>0)return list;return[]}shiftLastFrom(priority){return this.getFirst(this._lists.slice(priority).reverse()).shift()}};
var Queues_1=Queues,BottleneckError;BottleneckError=class extends Error{};var BottleneckError_1=BottleneckError,BottleneckError$1,DEFAULT_PRIORITY,Job,NUM_PRIORITIES,parser$1;NUM_PRIORITIES=10,DEFAULT_PRIORITY=
5,parser$1=parser2,BottleneckError$1=BottleneckError_1,Job=class{constructor(task,args,options2,jobDefaults,rejectOnDrop,Events3,_states,Promise2){this.task=task,this.args=args,this.rejectOnDrop=rejectOnDrop,
this.Events=Events3,this._states=_states,this.Promise=Promise2,this.options=parser$1.load(options2,jobDefaults),this.options.priority=this._sanitizePriority(this.options.priority),this.options.id===jobDefaults.
id&&(this.options.id=`${this.options.id}-${this._randomIndex()}`),this.promise=new this.Promise((_resolve,_reject)=>{this._resolve=_resolve,this._reject=_reject}),this.retryCount=0}_sanitizePriority(priority){
var sProperty;return sProperty=~~priority!==priority?DEFAULT_PRIORITY:priority,sProperty<0?0:sProperty>NUM_PRIORITIES-1?NUM_PRIORITIES-1:sProperty}_randomIndex(){return Math.random().toString(36).slice(
2)}doDrop({error,message="This job has been dropped by Bottleneck"}={}){return this._states.remove(this.options.id)?(this.rejectOnDrop&&this._reject(error??new BottleneckError$1(message)),this.Events.
trigger("dropped",{args:this.args,options:this.options,task:this.task,promise:this.promise}),!0):!1}_assertStatus(expected){var status;if(status=this._states.jobStatus(this.options.id),!(status===expected||
expected==="DONE"&&status===null))throw new BottleneckError$1(`Invalid job status ${status}, expected ${expected}. Please open an issue at https://github.com/SGrondin/bottleneck/issues`)}doReceive(){return this.
_states.start(this.options.id),this.Events.trigger("received",{args:this.args,options:this.options})}doQueue(reachedHWM,blocked){return this._assertStatus("RECEIVED"),this._states.next(this.options.id),
this.Events.trigger("queued",{args:this.args,options:this.options,reachedHWM,blocked})}doRun(){return this.retryCount===0?(this._assertStatus("QUEUED"),this._states.next(this.options.id)):this._assertStatus(
"EXECUTING"),this.Events.trigger("scheduled",{args:this.args,options:this.options})}async doExecute(chained,clearGlobalState,run,free){var error,eventInfo,passed;this.retryCount===0?(this._assertStatus(
"RUNNING"),this._states.next(this.options.id)):this._assertStatus("EXECUTING"),eventInfo={args:this.args,options:this.options,retryCount:this.retryCount},this.Events.trigger("executing",eventInfo);try{
if(passed=await(chained!=null?chained.schedule(this.options,this.task,...this.args):this.task(...this.args)),clearGlobalState())return this.doDone(eventInfo),await free(this.options,eventInfo),this._assertStatus(
"DONE"),this._resolve(passed)}catch(error1){return error=error1,this._onFailure(error,eventInfo,clearGlobalState,run,free)}}doExpire(clearGlobalState,run,free){var error,eventInfo;return this._states.
jobStatus(this.options.id==="RUNNING")&&this._states.next(this.options.id),this._assertStatus("EXECUTING"),eventInfo={args:this.args,options:this.options,retryCount:this.retryCount},error=new BottleneckError$1(
`This job timed out after ${this.options.expiration} ms.`),this._onFailure(error,eventInfo,clearGlobalState,run,free)}async _onFailure(error,eventInfo,clearGlobalState,run,free){var retry2,retryAfter;
if(clearGlobalState())return retry2=await this.Events.trigger("failed",error,eventInfo),retry2!=null?(retryAfter=~~retry2,this.Events.trigger("retry",`Retrying ${this.options.id} after ${retryAfter} m\
s`,eventInfo),this.retryCount++,run(retryAfter)):(this.doDone(eventInfo),await free(this.options,eventInfo),this._assertStatus("DONE"),this._reject(error))}doDone(eventInfo){return this._assertStatus(
"EXECUTING"),this._states.next(this.options.id),this.Events.trigger("done",eventInfo)}};var Job_1=Job,BottleneckError$2,LocalDatastore,parser$2;parser$2=parser2,BottleneckError$2=BottleneckError_1,LocalDatastore=
class{constructor(instance,storeOptions,storeInstanceOptions){this.instance=instance,this.storeOptions=storeOptions,this.clientId=this.instance._randomIndex(),parser$2.load(storeInstanceOptions,storeInstanceOptions,
this),this._nextRequest=this._lastReservoirRefresh=this._lastReservoirIncrease=Date.now(),this._running=0,this._done=0,this._unblockTime=0,this.ready=this.Promise.resolve(),this.clients={},this._startHeartbeat()}_startHeartbeat(){
var base;return this.heartbeat==null&&(this.storeOptions.reservoirRefreshInterval!=null&&this.storeOptions.reservoirRefreshAmount!=null||this.storeOptions.reservoirIncreaseInterval!=null&&this.storeOptions.
reservoirIncreaseAmount!=null)?typeof(base=this.heartbeat=setInterval(()=>{var amount,incr,maximum,now,reservoir;if(now=Date.now(),this.storeOptions.reservoirRefreshInterval!=null&&now>=this._lastReservoirRefresh+
this.storeOptions.reservoirRefreshInterval&&(this._lastReservoirRefresh=now,this.storeOptions.reservoir=this.storeOptions.reservoirRefreshAmount,this.instance._drainAll(this.computeCapacity())),this.storeOptions.
reservoirIncreaseInterval!=null&&now>=this._lastReservoirIncrease+this.storeOptions.reservoirIncreaseInterval&&({reservoirIncreaseAmount:amount,reservoirIncreaseMaximum:maximum,reservoir}=this.storeOptions,
this._lastReservoirIncrease=now,incr=maximum!=null?Math.min(amount,maximum-reservoir):amount,incr>0))return this.storeOptions.reservoir+=incr,this.instance._drainAll(this.computeCapacity())},this.heartbeatInterval)).
unref=="function"?base.unref():void 0:clearInterval(this.heartbeat)}async __publish__(message){return await this.yieldLoop(),this.instance.Events.trigger("message",message.toString())}async __disconnect__(flush){
return await this.yieldLoop(),clearInterval(this.heartbeat),this.Promise.resolve()}yieldLoop(t=0){return new this.Promise(function(resolve,reject){return setTimeout(resolve,t)})}computePenalty(){var ref;
return(ref=this.storeOptions.penalty)!=null?ref:15*this.storeOptions.minTime||5e3}async __updateSettings__(options2){return await this.yieldLoop(),parser$2.overwrite(options2,options2,this.storeOptions),
this._startHeartbeat(),this.instance._drainAll(this.computeCapacity()),!0}async __running__(){return await this.yieldLoop(),this._running}async __queued__(){return await this.yieldLoop(),this.instance.
queued()}async __done__(){return await this.yieldLoop(),this._done}async __groupCheck__(time2){return await this.yieldLoop(),this._nextRequest+this.timeout<time2}computeCapacity(){var maxConcurrent,reservoir;
return{maxConcurrent,reservoir}=this.storeOptions,maxConcurrent!=null&&reservoir!=null?Math.min(maxConcurrent-this._running,reservoir):maxConcurrent!=null?maxConcurrent-this._running:reservoir??null}conditionsCheck(weight){
var capacity;return capacity=this.computeCapacity(),capacity==null||weight<=capacity}async __incrementReservoir__(incr){var reservoir;return await this.yieldLoop(),reservoir=this.storeOptions.reservoir+=
incr,this.instance._drainAll(this.computeCapacity()),reservoir}async __currentReservoir__(){return await this.yieldLoop(),this.storeOptions.reservoir}isBlocked(now){return this._unblockTime>=now}check(weight,now){
return this.conditionsCheck(weight)&&this._nextRequest-now<=0}async __check__(weight){var now;return await this.yieldLoop(),now=Date.now(),this.check(weight,now)}async __register__(index,weight,expiration){
var now,wait2;return await this.yieldLoop(),now=Date.now(),this.conditionsCheck(weight)?(this._running+=weight,this.storeOptions.reservoir!=null&&(this.storeOptions.reservoir-=weight),wait2=Math.max(this.
_nextRequest-now,0),this._nextRequest=now+wait2+this.storeOptions.minTime,{success:!0,wait:wait2,reservoir:this.storeOptions.reservoir}):{success:!1}}strategyIsBlock(){return this.storeOptions.strategy===
3}async __submit__(queueLength,weight){var blocked,now,reachedHWM;if(await this.yieldLoop(),this.storeOptions.maxConcurrent!=null&&weight>this.storeOptions.maxConcurrent)throw new BottleneckError$2(`I\
mpossible to add a job having a weight of ${weight} to a limiter having a maxConcurrent setting of ${this.storeOptions.maxConcurrent}`);return now=Date.now(),reachedHWM=this.storeOptions.highWater!=null&&
queueLength===this.storeOptions.highWater&&!this.check(weight,now),blocked=this.strategyIsBlock()&&(reachedHWM||this.isBlocked(now)),blocked&&(this._unblockTime=now+this.computePenalty(),this._nextRequest=
this._unblockTime+this.storeOptions.minTime,this.instance._dropAllQueued()),{reachedHWM,blocked,strategy:this.storeOptions.strategy}}async __free__(index,weight){return await this.yieldLoop(),this._running-=
weight,this._done+=weight,this.instance._drainAll(this.computeCapacity()),{running:this._running}}};var LocalDatastore_1=LocalDatastore,BottleneckError$3,States;BottleneckError$3=BottleneckError_1,States=
class{constructor(status1){this.status=status1,this._jobs={},this.counts=this.status.map(function(){return 0})}next(id){var current,next;if(current=this._jobs[id],next=current+1,current!=null&&next<this.
status.length)return this.counts[current]--,this.counts[next]++,this._jobs[id]++;if(current!=null)return this.counts[current]--,delete this._jobs[id]}start(id){var initial;return initial=0,this._jobs[id]=
initial,this.counts[initial]++}remove(id){var current;return current=this._jobs[id],current!=null&&(this.counts[current]--,delete this._jobs[id]),current!=null}jobStatus(id){var ref;return(ref=this.status[this.
_jobs[id]])!=null?ref:null}statusJobs(status){var k,pos,ref,results,v;if(status!=null){if(pos=this.status.indexOf(status),pos<0)throw new BottleneckError$3(`status must be one of ${this.status.join(",\
 ")}`);ref=this._jobs,results=[];for(k in ref)v=ref[k],v===pos&&results.push(k);return results}else return Object.keys(this._jobs)}statusCounts(){return this.counts.reduce(((acc,v,i)=>(acc[this.status[i]]=
v,acc)),{})}};var States_1=States,DLList$2,Sync;DLList$2=DLList_1,Sync=class{constructor(name,Promise2){this.schedule=this.schedule.bind(this),this.name=name,this.Promise=Promise2,this._running=0,this.
_queue=new DLList$2}isEmpty(){return this._queue.length===0}async _tryToRun(){var args,cb,error,reject,resolve,returned,task;if(this._running<1&&this._queue.length>0)return this._running++,{task,args,
resolve,reject}=this._queue.shift(),cb=await(async function(){try{return returned=await task(...args),function(){return resolve(returned)}}catch(error1){return error=error1,function(){return reject(error)}}})(),
this._running--,this._tryToRun(),cb()}schedule(task,...args){var promise,reject,resolve;return resolve=reject=null,promise=new this.Promise(function(_resolve,_reject){return resolve=_resolve,reject=_reject}),
this._queue.push({task,args,resolve,reject}),this._tryToRun(),promise}};var Sync_1=Sync,version="2.19.5",version$1={version},version$2=Object.freeze({version,default:version$1}),require$$2=()=>console.
log("You must import the full version of Bottleneck in order to use this feature."),require$$3=()=>console.log("You must import the full version of Bottleneck in order to use this feature."),require$$4=()=>console.
log("You must import the full version of Bottleneck in order to use this feature."),Events$2,Group,IORedisConnection$1,RedisConnection$1,Scripts$1,parser$3;parser$3=parser2,Events$2=Events_1,RedisConnection$1=
require$$2,IORedisConnection$1=require$$3,Scripts$1=require$$4,Group=(function(){class Group2{constructor(limiterOptions={}){this.deleteKey=this.deleteKey.bind(this),this.limiterOptions=limiterOptions,
parser$3.load(this.limiterOptions,this.defaults,this),this.Events=new Events$2(this),this.instances={},this.Bottleneck=Bottleneck_1,this._startAutoCleanup(),this.sharedConnection=this.connection!=null,
this.connection==null&&(this.limiterOptions.datastore==="redis"?this.connection=new RedisConnection$1(Object.assign({},this.limiterOptions,{Events:this.Events})):this.limiterOptions.datastore==="iored\
is"&&(this.connection=new IORedisConnection$1(Object.assign({},this.limiterOptions,{Events:this.Events}))))}key(key=""){var ref;return(ref=this.instances[key])!=null?ref:(()=>{var limiter;return limiter=
this.instances[key]=new this.Bottleneck(Object.assign(this.limiterOptions,{id:`${this.id}-${key}`,timeout:this.timeout,connection:this.connection})),this.Events.trigger("created",limiter,key),limiter})()}async deleteKey(key=""){
var deleted,instance;return instance=this.instances[key],this.connection&&(deleted=await this.connection.__runCommand__(["del",...Scripts$1.allKeys(`${this.id}-${key}`)])),instance!=null&&(delete this.
instances[key],await instance.disconnect()),instance!=null||deleted>0}limiters(){var k,ref,results,v;ref=this.instances,results=[];for(k in ref)v=ref[k],results.push({key:k,limiter:v});return results}keys(){
return Object.keys(this.instances)}async clusterKeys(){var cursor,end,found,i,k,keys,len,next,start;if(this.connection==null)return this.Promise.resolve(this.keys());for(keys=[],cursor=null,start=`b_${this.
id}-`.length,end=9;cursor!==0;)for([next,found]=await this.connection.__runCommand__(["scan",cursor??0,"match",`b_${this.id}-*_settings`,"count",1e4]),cursor=~~next,i=0,len=found.length;i<len;i++)k=found[i],
keys.push(k.slice(start,-end));return keys}_startAutoCleanup(){var base;return clearInterval(this.interval),typeof(base=this.interval=setInterval(async()=>{var e,k,ref,results,time2,v;time2=Date.now(),
ref=this.instances,results=[];for(k in ref){v=ref[k];try{await v._store.__groupCheck__(time2)?results.push(this.deleteKey(k)):results.push(void 0)}catch(error){e=error,results.push(v.Events.trigger("e\
rror",e))}}return results},this.timeout/2)).unref=="function"?base.unref():void 0}updateSettings(options2={}){if(parser$3.overwrite(options2,this.defaults,this),parser$3.overwrite(options2,options2,this.
limiterOptions),options2.timeout!=null)return this._startAutoCleanup()}disconnect(flush=!0){var ref;if(!this.sharedConnection)return(ref=this.connection)!=null?ref.disconnect(flush):void 0}}return Group2.
prototype.defaults={timeout:1e3*60*5,connection:null,Promise,id:"group-key"},Group2}).call(commonjsGlobal);var Group_1=Group,Batcher,Events$3,parser$4;parser$4=parser2,Events$3=Events_1,Batcher=(function(){
class Batcher2{constructor(options2={}){this.options=options2,parser$4.load(this.options,this.defaults,this),this.Events=new Events$3(this),this._arr=[],this._resetPromise(),this._lastFlush=Date.now()}_resetPromise(){
return this._promise=new this.Promise((res,rej)=>this._resolve=res)}_flush(){return clearTimeout(this._timeout),this._lastFlush=Date.now(),this._resolve(),this.Events.trigger("batch",this._arr),this._arr=
[],this._resetPromise()}add(data){var ret;return this._arr.push(data),ret=this._promise,this._arr.length===this.maxSize?this._flush():this.maxTime!=null&&this._arr.length===1&&(this._timeout=setTimeout(
()=>this._flush(),this.maxTime)),ret}}return Batcher2.prototype.defaults={maxTime:null,maxSize:null,Promise},Batcher2}).call(commonjsGlobal);var Batcher_1=Batcher,require$$4$1=()=>console.log("You mus\
t import the full version of Bottleneck in order to use this feature."),require$$8=getCjsExportFromNamespace(version$2),Bottleneck3,DEFAULT_PRIORITY$1,Events$4,Job$1,LocalDatastore$1,NUM_PRIORITIES$1,
Queues$1,RedisDatastore$1,States$1,Sync$1,parser$5,splice=[].splice;NUM_PRIORITIES$1=10,DEFAULT_PRIORITY$1=5,parser$5=parser2,Queues$1=Queues_1,Job$1=Job_1,LocalDatastore$1=LocalDatastore_1,RedisDatastore$1=
require$$4$1,Events$4=Events_1,States$1=States_1,Sync$1=Sync_1,Bottleneck3=(function(){class Bottleneck4{constructor(options2={},...invalid){var storeInstanceOptions,storeOptions;this._addToQueue=this.
_addToQueue.bind(this),this._validateOptions(options2,invalid),parser$5.load(options2,this.instanceDefaults,this),this._queues=new Queues$1(NUM_PRIORITIES$1),this._scheduled={},this._states=new States$1(
["RECEIVED","QUEUED","RUNNING","EXECUTING"].concat(this.trackDoneStatus?["DONE"]:[])),this._limiter=null,this.Events=new Events$4(this),this._submitLock=new Sync$1("submit",this.Promise),this._registerLock=
new Sync$1("register",this.Promise),storeOptions=parser$5.load(options2,this.storeDefaults,{}),this._store=(function(){if(this.datastore==="redis"||this.datastore==="ioredis"||this.connection!=null)return storeInstanceOptions=
parser$5.load(options2,this.redisStoreDefaults,{}),new RedisDatastore$1(this,storeOptions,storeInstanceOptions);if(this.datastore==="local")return storeInstanceOptions=parser$5.load(options2,this.localStoreDefaults,
{}),new LocalDatastore$1(this,storeOptions,storeInstanceOptions);throw new Bottleneck4.prototype.BottleneckError(`Invalid datastore type: ${this.datastore}`)}).call(this),this._queues.on("leftzero",()=>{
var ref;return(ref=this._store.heartbeat)!=null&&typeof ref.ref=="function"?ref.ref():void 0}),this._queues.on("zero",()=>{var ref;return(ref=this._store.heartbeat)!=null&&typeof ref.unref=="function"?
ref.unref():void 0})}_validateOptions(options2,invalid){if(!(options2!=null&&typeof options2=="object"&&invalid.length===0))throw new Bottleneck4.prototype.BottleneckError("Bottleneck v2 takes a singl\
e object argument. Refer to https://github.com/SGrondin/bottleneck#upgrading-to-v2 if you're upgrading from Bottleneck v1.")}ready(){return this._store.ready}clients(){return this._store.clients}channel(){
return`b_${this.id}`}channel_client(){return`b_${this.id}_${this._store.clientId}`}publish(message){return this._store.__publish__(message)}disconnect(flush=!0){return this._store.__disconnect__(flush)}chain(_limiter){
return this._limiter=_limiter,this}queued(priority){return this._queues.queued(priority)}clusterQueued(){return this._store.__queued__()}empty(){return this.queued()===0&&this._submitLock.isEmpty()}running(){
return this._store.__running__()}done(){return this._store.__done__()}jobStatus(id){return this._states.jobStatus(id)}jobs(status){return this._states.statusJobs(status)}counts(){return this._states.statusCounts()}_randomIndex(){
return Math.random().toString(36).slice(2)}check(weight=1){return this._store.__check__(weight)}_clearGlobalState(index){return this._scheduled[index]!=null?(clearTimeout(this._scheduled[index].expiration),
delete this._scheduled[index],!0):!1}async _free(index,job,options2,eventInfo){var e,running;try{if({running}=await this._store.__free__(index,options2.weight),this.Events.trigger("debug",`Freed ${options2.
id}`,eventInfo),running===0&&this.empty())return this.Events.trigger("idle")}catch(error1){return e=error1,this.Events.trigger("error",e)}}_run(index,job,wait2){var clearGlobalState,free,run;return job.
doRun(),clearGlobalState=this._clearGlobalState.bind(this,index),run=this._run.bind(this,index,job),free=this._free.bind(this,index,job),this._scheduled[index]={timeout:setTimeout(()=>job.doExecute(this.
_limiter,clearGlobalState,run,free),wait2),expiration:job.options.expiration!=null?setTimeout(function(){return job.doExpire(clearGlobalState,run,free)},wait2+job.options.expiration):void 0,job}}_drainOne(capacity){
return this._registerLock.schedule(()=>{var args,index,next,options2,queue;return this.queued()===0?this.Promise.resolve(null):(queue=this._queues.getFirst(),{options:options2,args}=next=queue.first(),
capacity!=null&&options2.weight>capacity?this.Promise.resolve(null):(this.Events.trigger("debug",`Draining ${options2.id}`,{args,options:options2}),index=this._randomIndex(),this._store.__register__(index,
options2.weight,options2.expiration).then(({success,wait:wait2,reservoir})=>{var empty;return this.Events.trigger("debug",`Drained ${options2.id}`,{success,args,options:options2}),success?(queue.shift(),
empty=this.empty(),empty&&this.Events.trigger("empty"),reservoir===0&&this.Events.trigger("depleted",empty),this._run(index,next,wait2),this.Promise.resolve(options2.weight)):this.Promise.resolve(null)})))})}_drainAll(capacity,total=0){
return this._drainOne(capacity).then(drained=>{var newCapacity;return drained!=null?(newCapacity=capacity!=null?capacity-drained:capacity,this._drainAll(newCapacity,total+drained)):this.Promise.resolve(
total)}).catch(e=>this.Events.trigger("error",e))}_dropAllQueued(message){return this._queues.shiftAll(function(job){return job.doDrop({message})})}stop(options2={}){var done,waitForExecuting;return options2=
parser$5.load(options2,this.stopDefaults),waitForExecuting=at=>{var finished;return finished=()=>{var counts;return counts=this._states.counts,counts[0]+counts[1]+counts[2]+counts[3]===at},new this.Promise(
(resolve,reject)=>finished()?resolve():this.on("done",()=>{if(finished())return this.removeAllListeners("done"),resolve()}))},done=options2.dropWaitingJobs?(this._run=function(index,next){return next.
doDrop({message:options2.dropErrorMessage})},this._drainOne=()=>this.Promise.resolve(null),this._registerLock.schedule(()=>this._submitLock.schedule(()=>{var k,ref,v;ref=this._scheduled;for(k in ref)v=
ref[k],this.jobStatus(v.job.options.id)==="RUNNING"&&(clearTimeout(v.timeout),clearTimeout(v.expiration),v.job.doDrop({message:options2.dropErrorMessage}));return this._dropAllQueued(options2.dropErrorMessage),
waitForExecuting(0)}))):this.schedule({priority:NUM_PRIORITIES$1-1,weight:0},()=>waitForExecuting(1)),this._receive=function(job){return job._reject(new Bottleneck4.prototype.BottleneckError(options2.
enqueueErrorMessage))},this.stop=()=>this.Promise.reject(new Bottleneck4.prototype.BottleneckError("stop() has already been called")),done}async _addToQueue(job){var args,blocked,error,options2,reachedHWM,
shifted,strategy;({args,options:options2}=job);try{({reachedHWM,blocked,strategy}=await this._store.__submit__(this.queued(),options2.weight))}catch(error1){return error=error1,this.Events.trigger("de\
bug",`Could not queue ${options2.id}`,{args,options:options2,error}),job.doDrop({error}),!1}return blocked?(job.doDrop(),!0):reachedHWM&&(shifted=strategy===Bottleneck4.prototype.strategy.LEAK?this._queues.
shiftLastFrom(options2.priority):strategy===Bottleneck4.prototype.strategy.OVERFLOW_PRIORITY?this._queues.shiftLastFrom(options2.priority+1):strategy===Bottleneck4.prototype.strategy.OVERFLOW?job:void 0,
shifted?.doDrop(),shifted==null||strategy===Bottleneck4.prototype.strategy.OVERFLOW)?(shifted==null&&job.doDrop(),reachedHWM):(job.doQueue(reachedHWM,blocked),this._queues.push(job),await this._drainAll(),
reachedHWM)}_receive(job){return this._states.jobStatus(job.options.id)!=null?(job._reject(new Bottleneck4.prototype.BottleneckError(`A job with the same id already exists (id=${job.options.id})`)),!1):
(job.doReceive(),this._submitLock.schedule(this._addToQueue,job))}submit(...args){var cb,fn,job,options2,ref,ref1,task;return typeof args[0]=="function"?(ref=args,[fn,...args]=ref,[cb]=splice.call(args,
-1),options2=parser$5.load({},this.jobDefaults)):(ref1=args,[options2,fn,...args]=ref1,[cb]=splice.call(args,-1),options2=parser$5.load(options2,this.jobDefaults)),task=(...args2)=>new this.Promise(function(resolve,reject){
return fn(...args2,function(...args3){return(args3[0]!=null?reject:resolve)(args3)})}),job=new Job$1(task,args,options2,this.jobDefaults,this.rejectOnDrop,this.Events,this._states,this.Promise),job.promise.
then(function(args2){return typeof cb=="function"?cb(...args2):void 0}).catch(function(args2){return Array.isArray(args2)?typeof cb=="function"?cb(...args2):void 0:typeof cb=="function"?cb(args2):void 0}),
this._receive(job)}schedule(...args){var job,options2,task;return typeof args[0]=="function"?([task,...args]=args,options2={}):[options2,task,...args]=args,job=new Job$1(task,args,options2,this.jobDefaults,
this.rejectOnDrop,this.Events,this._states,this.Promise),this._receive(job),job.promise}wrap(fn){var schedule,wrapped;return schedule=this.schedule.bind(this),wrapped=function(...args){return schedule(
fn.bind(this),...args)},wrapped.withOptions=function(options2,...args){return schedule(options2,fn,...args)},wrapped}async updateSettings(options2={}){return await this._store.__updateSettings__(parser$5.
overwrite(options2,this.storeDefaults)),parser$5.overwrite(options2,this.instanceDefaults,this),this}currentReservoir(){return this._store.__currentReservoir__()}incrementReservoir(incr=0){return this.
_store.__incrementReservoir__(incr)}}return Bottleneck4.default=Bottleneck4,Bottleneck4.Events=Events$4,Bottleneck4.version=Bottleneck4.prototype.version=require$$8.version,Bottleneck4.strategy=Bottleneck4.
prototype.strategy={LEAK:1,OVERFLOW:2,OVERFLOW_PRIORITY:4,BLOCK:3},Bottleneck4.BottleneckError=Bottleneck4.prototype.BottleneckError=BottleneckError_1,Bottleneck4.Group=Bottleneck4.prototype.Group=Group_1,
Bottleneck4.RedisConnection=Bottleneck4.prototype.RedisConnection=require$$2,Bottleneck4.IORedisConnection=Bottleneck4.prototype.IORedisConnection=require$$3,Bottleneck4.Batcher=Bottleneck4.prototype.
Batcher=Batcher_1,Bottleneck4.prototype.jobDefaults={priority:DEFAULT_PRIORITY$1,weight:1,expiration:null,id:"<no-id>"},Bottleneck4.prototype.storeDefaults={maxConcurrent:null,minTime:0,highWater:null,
strategy:Bottleneck4.prototype.strategy.LEAK,penalty:null,reservoir:null,reservoirRefreshInterval:null,reservoirRefreshAmount:null,reservoirIncreaseInterval:null,reservoirIncreaseAmount:null,reservoirIncreaseMaximum:null},
Bottleneck4.prototype.localStoreDefaults={Promise,timeout:null,heartbeatInterval:250},Bottleneck4.prototype.redisStoreDefaults={Promise,timeout:null,heartbeatInterval:5e3,clientTimeout:1e4,Redis:null,
clientOptions:{},clusterNodes:null,clearDatastore:!1,connection:null},Bottleneck4.prototype.instanceDefaults={datastore:"local",connection:null,id:"<no-id>",rejectOnDrop:!0,trackDoneStatus:!1,Promise},
Bottleneck4.prototype.stopDefaults={enqueueErrorMessage:"This limiter has been stopped and cannot accept new jobs.",dropWaitingJobs:!0,dropErrorMessage:"This limiter has been stopped."},Bottleneck4}).
call(commonjsGlobal);var Bottleneck_1=Bottleneck3,lib=Bottleneck_1;return lib}))}});async function readText({api,name},path,ref){const{data}=await(0,import_github_api_shared.unlessMissing)(api.rest.repos.
getContent({...name,path,ref}))??{};return data&&"content"in data&&data.encoding==="base64"?Buffer.from(data.content,"base64").toString():void 0}async function pathsIn({api,name},path){const reply=await(0,import_github_api_shared.unlessMissing)(
api.rest.repos.getContent({...name,path}));return Array.isArray(reply?.data)?reply.data.map(entry=>entry.path):[]}async function fetchText(repository){const beside=await pathsIn(repository,(0,import_cli_check_print_shared.folderOf)(
import_cli_check_print_shared.CONFIG_PATH));if(!beside.includes(import_cli_check_print_shared.CONFIG_PATH)){(0,import_cli_check_print_shared.stopIfMisnamed)([...beside,...await pathsIn(repository,"")]);
return}const text=await readText(repository,import_cli_check_print_shared.CONFIG_PATH);if(text!==void 0)return text;throw new import_cli_check_print_shared.UserError(`${import_cli_check_print_shared.CONFIG_PATH}\
 must be a YAML file of less than 1 MB.`)}var readConfig=async repository=>(0,import_cli_check_print_shared.loadConfig)(await(0,import_github_api_shared.explained)(`read ${import_cli_check_print_shared.CONFIG_PATH}`,
"contents: read",fetchText(repository)));function configReader(repository){let config;return()=>(config??=readConfig(repository),config)}var ACTIONS_BOT="github-actions[bot]";async function viewer(api){
try{return(await api.graphql("query { viewer { login } }")).viewer.login}catch(error){if((0,import_github_api_shared.isDenied)(error))return;throw error}}async function ownAuthors(api){const login=await(0,import_github_api_shared.explained)(
"find out whose token this is","contents: read",viewer(api));return login===void 0?[ACTIONS_BOT]:[login,ACTIONS_BOT]}async function refHead({api,name},ref){return(await(0,import_github_api_shared.unlessMissing)(
api.rest.git.getRef({...name,ref})))?.data.object.sha}var branchHead=(repository,branch)=>refHead(repository,`heads/${branch}`),treeOf=async({api,name},commit_sha)=>(await api.rest.git.getCommit({...name,
commit_sha})).data.tree.sha;async function treeWith(repository,parent,{patch,files}){const base_tree=parent&&await treeOf(repository,parent),tree=[...patch].map(([path,content])=>({path,type:"blob",mode:files?.
get(path)?.executable?"100755":"100644",...content===null?{sha:null}:{content}}));return(await repository.api.rest.git.createTree({...repository.name,base_tree,tree})).data.sha}async function createCommit(repository,wanted){
const{api,name}=repository,{parent,content,message,author}=wanted,tree=await("sameAs"in content?treeOf(repository,content.sameAs):treeWith(repository,parent,content)),commit2={tree,message:typeof message==
"string"?message:message(tree),author};return(await api.rest.git.createCommit({...name,...commit2,parents:parent?[parent]:[]})).data.sha}async function compare({api,name},base,head){const request2={...name,
basehead:`${base}...${head}`,per_page:30},{status,merge_base_commit,files=[],commits}=(await api.rest.repos.compareCommitsWithBasehead(request2)).data;return{isAhead:status==="ahead",mergeBase:merge_base_commit.
sha,paths:files.map(file=>file.filename),commits:commits.map(({sha,commit:commit2})=>({sha,message:commit2.message})).reverse()}}var descendsFrom=async(repository,head,commit2)=>(await(0,import_github_api_shared.unlessMissing)(
compare(repository,commit2,head)))?.mergeBase===commit2;async function advanceRef(repository,ref,commit2,parent){const{api,name}=repository;try{return parent?await api.rest.git.updateRef({...name,ref,
sha:commit2,force:!1}):await api.rest.git.createRef({...name,ref:`refs/${ref}`,sha:commit2}),"advanced"}catch(error){const head=await refHead(repository,ref);if(head===parent)throw error;return head===
void 0?"moved":head===commit2||await descendsFrom(repository,head,commit2)?"advanced":"moved"}}var advanceBranch=(repository,branch,commit2,parent)=>advanceRef(repository,`heads/${branch}`,commit2,parent),
MAX_BATCH_BLOBS=100,MAX_BATCH_BYTES=4*1024*1024,requestsFor=blobs=>Math.max(blobs.length/MAX_BATCH_BLOBS,blobs.reduce((sum,{bytes})=>sum+bytes,0)/MAX_BATCH_BYTES);async function fetchWhole({api,name},id){
const{data}=await api.rest.git.getBlob({...name,file_sha:id});return Buffer.from(data.content,"base64").toString()}async function fetchBatch(repository,blobs){const query=`query($owner: String!, $repo\
: String!) { repository(owner: $owner, name: $repo) { ${blobs.map(({id},index)=>`b${index}: object(oid: "${id}") { ... on Blob { text isTruncated } }`).join(" ")} } }`,reply=await repository.api.graphql(
query,repository.name),texts=blobs.map(async({id,bytes},index)=>{const blob=reply.repository[`b${index}`],text=blob?.isTruncated?null:blob?.text;return[id,typeof text=="string"&&Buffer.byteLength(text)===
bytes?text:await fetchWhole(repository,id)]});return new Map(await Promise.all(texts))}function blobReader(repository){const requests=new Map;let open;async function send(blobs){return await(0,import_promises.setImmediate)(),
open?.blobs===blobs&&(open=void 0),(0,import_github_api_shared.explained)("read files","contents: read",fetchBatch(repository,blobs))}function enqueue(blob){if(!open||open.blobs.length===MAX_BATCH_BLOBS||
open.bytes+blob.bytes>MAX_BATCH_BYTES){const blobs=[];open={blobs,bytes:0,texts:send(blobs)}}return open.blobs.push(blob),open.bytes+=blob.bytes,requests.set(blob.id,open.texts),open.texts}return{read:async blob=>(await(requests.
get(blob.id)??enqueue(blob))).get(blob.id),has:id=>requests.has(id)}}var MIB=1024*1024,MAX_REQUESTS=4,ARCHIVE_BYTES_A_REQUEST=32*MIB,MAX_SPARE_BYTES=128*MIB,isReadable=({bytes})=>bytes<=import_cli_check_print_shared.MAX_FILE_BYTES;
function spare(files){let room=MAX_SPARE_BYTES;return files.filter(([path])=>!(0,import_model_material_shared.isSecretFile)(path)).sort(([,a],[,b])=>a.bytes-b.bytes).filter(([,{bytes}])=>(room-=bytes,
room>=0))}function textReader(repository){const blobs=blobReader(repository),unpacked=new Map,downloaded=new Set;let downloads=Promise.resolve();const isMissing=([,blob])=>isReadable(blob)&&!unpacked.
has(blob.id)&&!blobs.has(blob.id);async function contentOf(blob){const{id,bytes}=blob;return isReadable(blob)?{bytes,text:unpacked.get(id)?.toString()??await blobs.read(blob)}:{bytes}}return(commit2,files)=>{
const treeBytes=[...files.values()].reduce((sum,{bytes})=>sum+bytes,0);let requests=0;async function downloadIfCheaper(asked){const missing=asked.filter(isMissing);if(requests+=requestsFor([...new Map(
missing.map(([,blob])=>[blob.id,blob])).values()]),!(requests>MAX_REQUESTS&&treeBytes<=requests*ARCHIVE_BYTES_A_REQUEST)||missing.length===0||downloaded.has(commit2))return;downloaded.add(commit2);const{
readArchive}=await Promise.resolve().then(()=>__toESM2(require("./github-archive.js"))),wanted=new Map([...missing,...spare([...files].filter(isMissing))]);for(const[id,bytes]of await readArchive(repository,
commit2,wanted))unpacked.set(id,bytes)}return async paths=>{const asked=paths.map(path=>[path,files.get(path)]);return downloads=downloads.then(()=>downloadIfCheaper(asked)),await downloads,new Map(await Promise.
all(asked.map(async([path,blob])=>[path,await contentOf(blob)])))}}}function commitReader(repository){const{api,name}=repository,textsOf=textReader(repository),list=(0,import_instructions_reading_shared.memoizedByArguments)(
fetchListing);async function fetchListing(tree_sha){const whole=(await api.rest.git.getTree({...name,tree_sha,recursive:"true"})).data,{tree,truncated}=whole.truncated?(await api.rest.git.getTree({...name,
tree_sha})).data:whole;if(truncated)throw new import_cli_check_print_shared.UserError("A folder has more files than GitHub lists. Run `driftmend check` in a checkout.");const parts=tree.map(async({path,
type,mode,sha,size=0})=>type!=="tree"?[[path,{id:sha,bytes:size,kind:(0,import_cli_check_print_shared.kindOfMode)(mode),executable:mode==="100755"}]]:whole.truncated?(await list(sha)).map(([inner,file])=>[
`${path}/${inner}`,file]):[]);return(await Promise.all(parts)).flat()}return async commit2=>{const files=new Map(await(0,import_github_api_shared.explained)("list files","contents: read",list(commit2))),
entries=new Map([...files].map(([path,{kind}])=>[path,kind]));return{...(0,import_cli_check_print_shared.cachedSnapshot)(entries,textsOf(commit2,files)),files}}}var ATTEMPTS=12,PAUSE_MS=500;async function withoutUnchanged(records,patch){
const stored=await records.read([...patch.keys()]);return new Map([...patch].filter(([path,text])=>text!==(stored.get(path)?.text??null)))}async function openLedger(repository){const openCommit=commitReader(
repository);async function read(){const head=await(0,import_github_api_shared.explained)("read the ledger","contents: read",branchHead(repository,import_proposals_event_shared.LEDGER_BRANCH));return{head,
records:head?await openCommit(head):(0,import_cli_check_print_shared.cachedSnapshot)(new Map,async()=>new Map)}}let state=await read();async function append(subject,update){for(let attempt=1;attempt<=
ATTEMPTS;attempt++){const patch=await withoutUnchanged(state.records,await update(state.records));if(patch.size===0)return;const message=`${subject} [skip ci]`,commit2=await createCommit(repository,{parent:state.
head,content:{patch},message});if(await advanceBranch(repository,import_proposals_event_shared.LEDGER_BRANCH,commit2,state.head)==="advanced")return;await(0,import_promises2.setTimeout)(Math.random()*
(attempt-1)*PAUSE_MS),state=await read()}throw new import_cli_check_print_shared.UserError(`Could not write to \`${import_proposals_event_shared.LEDGER_BRANCH}\`: other runs kept moving it. Run the job\
 again.`)}return{records:state.records,append:(...args)=>(0,import_github_api_shared.explained)("write to the ledger","contents: write",append(...args))}}var VERSION=1,MAX_RECORD_BYTES=4*1024*1024,line=(0,import_lib_zod_v4_classic_checks_shared.int)().
nonnegative(),commit=(0,import_lib_zod_v4_classic_checks_shared.string)().regex(/^[0-9a-f]{40,64}$/),time=import_proposals_event_shared.iso_exports.datetime({offset:!0}),decision=(0,import_lib_zod_v4_classic_checks_shared.object)(
{status:(0,import_lib_zod_v4_classic_checks_shared._enum)(["applied","fixed","rejected","retired"]),at:time,by:(0,import_lib_zod_v4_classic_checks_shared.string)().optional(),commit:commit.optional(),
reason:(0,import_lib_zod_v4_classic_checks_shared.string)().optional(),command:(0,import_lib_zod_v4_classic_checks_shared.number)().optional()}),finding=(0,import_lib_zod_v4_classic_checks_shared.object)(
{id:(0,import_lib_zod_v4_classic_checks_shared.string)().regex(/^[\w-]+$/),rule:(0,import_lib_zod_v4_classic_checks_shared._enum)(import_config_rule_ids_shared.RULE_IDS),severity:(0,import_lib_zod_v4_classic_checks_shared._enum)(
["hard","soft","info"]),path:(0,import_lib_zod_v4_classic_checks_shared.string)(),line,text:(0,import_lib_zod_v4_classic_checks_shared.string)(),message:(0,import_lib_zod_v4_classic_checks_shared.string)(),
related:(0,import_lib_zod_v4_classic_checks_shared.array)((0,import_lib_zod_v4_classic_checks_shared.object)({path:(0,import_lib_zod_v4_classic_checks_shared.string)(),line,text:(0,import_lib_zod_v4_classic_checks_shared.string)().
optional(),gone:(0,import_lib_zod_v4_classic_checks_shared.boolean)().optional()})),fix:(0,import_lib_zod_v4_classic_checks_shared.object)({path:(0,import_lib_zod_v4_classic_checks_shared.string)(),line,
before:(0,import_lib_zod_v4_classic_checks_shared.array)((0,import_lib_zod_v4_classic_checks_shared.string)()).min(1),after:(0,import_lib_zod_v4_classic_checks_shared.array)((0,import_lib_zod_v4_classic_checks_shared.string)())}).
optional(),surroundings:(0,import_lib_zod_v4_classic_checks_shared.string)().optional(),withheld:(0,import_lib_zod_v4_classic_checks_shared._enum)(["secret","too-long"]).optional(),head:commit,proposedAt:time,
decision:decision.optional()}),usage=(0,import_lib_zod_v4_classic_checks_shared.object)({model:(0,import_lib_zod_v4_classic_checks_shared.string)(),calls:(0,import_lib_zod_v4_classic_checks_shared.number)(),
inputTokens:(0,import_lib_zod_v4_classic_checks_shared.number)(),outputTokens:(0,import_lib_zod_v4_classic_checks_shared.number)(),cacheReadTokens:(0,import_lib_zod_v4_classic_checks_shared.number)(),
cacheWriteTokens:(0,import_lib_zod_v4_classic_checks_shared.number)(),costUsd:(0,import_lib_zod_v4_classic_checks_shared.number)()}),RECORDS={comment:(0,import_lib_zod_v4_classic_checks_shared.object)(
{head:commit,mergeBase:commit,findings:(0,import_lib_zod_v4_classic_checks_shared.array)(finding).min(1),suggestion:(0,import_lib_zod_v4_classic_checks_shared.array)((0,import_lib_zod_v4_classic_checks_shared.string)()).
optional(),superseded:(0,import_lib_zod_v4_classic_checks_shared.boolean)().optional()}),answer:(0,import_lib_zod_v4_classic_checks_shared.object)({to:(0,import_lib_zod_v4_classic_checks_shared.string)()}),
review:(0,import_lib_zod_v4_classic_checks_shared.object)({head:(0,import_lib_zod_v4_classic_checks_shared.string)(),batch:(0,import_lib_zod_v4_classic_checks_shared.string)()}),summary:(0,import_lib_zod_v4_classic_checks_shared.object)(
{head:(0,import_lib_zod_v4_classic_checks_shared.string)(),findings:(0,import_lib_zod_v4_classic_checks_shared.array)(finding),answers:(0,import_lib_zod_v4_classic_checks_shared.array)((0,import_lib_zod_v4_classic_checks_shared.tuple)(
[(0,import_lib_zod_v4_classic_checks_shared.string)(),(0,import_lib_zod_v4_classic_checks_shared.unknown)()])),usage:usage.optional(),semantic:(0,import_lib_zod_v4_classic_checks_shared.object)({status:(0,import_lib_zod_v4_classic_checks_shared._enum)(
["ran","skipped","failed"]),reason:(0,import_lib_zod_v4_classic_checks_shared.string)().optional()}),unchecked:(0,import_lib_zod_v4_classic_checks_shared.boolean)(),coverage:(0,import_lib_zod_v4_classic_checks_shared.string)().
optional()}),audit:(0,import_lib_zod_v4_classic_checks_shared.object)({about:(0,import_lib_zod_v4_classic_checks_shared.string)(),commit:commit.optional(),topics:(0,import_lib_zod_v4_classic_checks_shared.array)(
(0,import_lib_zod_v4_classic_checks_shared.string)()).optional(),withdrawn:(0,import_lib_zod_v4_classic_checks_shared.boolean)().optional(),history:(0,import_lib_zod_v4_classic_checks_shared.string)(),
answers:(0,import_lib_zod_v4_classic_checks_shared.array)((0,import_lib_zod_v4_classic_checks_shared.tuple)([(0,import_lib_zod_v4_classic_checks_shared.string)(),(0,import_lib_zod_v4_classic_checks_shared.unknown)()]))})},
markerStart=kind=>`<!-- driftmend:${kind} `,hasMarker=(kind,body)=>body.startsWith(markerStart(kind)),writeMarker=(kind,record)=>`<!-- driftmend:${kind} v${VERSION} ${(0,import_node_zlib.deflateRawSync)(
JSON.stringify(record)).toString("base64")} -->`;function readMarker(kind,body){const[,version,data=""]=/^<!-- driftmend:\w+ v(\d+) ([A-Za-z0-9+/=]+) -->/.exec(body)??[];if(!(!hasMarker(kind,body)||Number(
version)!==VERSION))try{const json=(0,import_node_zlib.inflateRawSync)(Buffer.from(data,"base64"),{maxOutputLength:MAX_RECORD_BYTES}).toString();return RECORDS[kind].parse(JSON.parse(json))}catch{return}}
var DEFAULT_TIMEOUT_SECONDS=60,MAX_TIMEOUT_SECONDS=600;function timeoutIn(env){const seconds=Number(env.DRIFTMEND_GITHUB_TIMEOUT||DEFAULT_TIMEOUT_SECONDS);if(seconds>0&&seconds<=MAX_TIMEOUT_SECONDS)return seconds;
throw new import_cli_check_print_shared.UserError(`DRIFTMEND_GITHUB_TIMEOUT must be a number of seconds, above 0 and up to ${MAX_TIMEOUT_SECONDS}.`)}function streamed(body,inTime){const reader=body.getReader();
return new ReadableStream({async pull(stream){const{done,value}=await inTime(()=>reader.read());done?stream.close():stream.enqueue(value)},cancel:reason=>reader.cancel(reason)},{highWaterMark:0})}function withDeadline(seconds,send=fetch,timeout=ms=>AbortSignal.
timeout(ms)){return(url,init)=>{const deadline=new AbortController,giveUp=()=>deadline.abort(),inTime=async wait2=>{const timer=timeout(Math.ceil(seconds*1e3));timer.addEventListener("abort",giveUp);try{
return await wait2()}catch(error){throw deadline.signal.aborted?new Error(`no reply in ${seconds} s`):error}finally{timer.removeEventListener("abort",giveUp)}};return inTime(async()=>{const signal=init?.
signal?AbortSignal.any([init.signal,deadline.signal]):deadline.signal,response=await send(url,{...init,signal});if(!response.body)return response;if(!response.headers.get("content-type")?.includes("js\
on")){const streaming=new Response(streamed(response.body,inTime),response);return Object.defineProperty(streaming,"url",{value:response.url})}const text=await response.text();return Object.assign(response,
{text:async()=>text})})}}var import_bottleneck=(0,import_runtime.__toESM)(require_lib(),1);function getUserAgent(){return typeof navigator=="object"&&"userAgent"in navigator?navigator.userAgent:typeof process==
"object"&&process.version!==void 0?`Node.js/${process.version.substr(1)} (${process.platform}; ${process.arch})`:"<environment undetectable>"}function register(state,name,method,options2){if(typeof method!=
"function")throw new Error("method for before hook must be a function");return options2||(options2={}),Array.isArray(name)?name.reverse().reduce((callback,name2)=>register.bind(null,state,name2,callback,
options2),method)():Promise.resolve().then(()=>state.registry[name]?state.registry[name].reduce((method2,registered)=>registered.hook.bind(null,method2,options2),method)():method(options2))}function addHook(state,kind,name,hook7){
const orig=hook7;state.registry[name]||(state.registry[name]=[]),kind==="before"&&(hook7=(method,options2)=>Promise.resolve().then(orig.bind(null,options2)).then(method.bind(null,options2))),kind==="a\
fter"&&(hook7=(method,options2)=>{let result;return Promise.resolve().then(method.bind(null,options2)).then(result_=>(result=result_,orig(result,options2))).then(()=>result)}),kind==="error"&&(hook7=(method,options2)=>Promise.
resolve().then(method.bind(null,options2)).catch(error=>orig(error,options2))),state.registry[name].push({hook:hook7,orig})}function removeHook(state,name,method){if(!state.registry[name])return;const index=state.
registry[name].map(registered=>registered.orig).indexOf(method);index!==-1&&state.registry[name].splice(index,1)}var bind=Function.bind,bindable=bind.bind(bind);function bindApi(hook7,state,name){const removeHookRef=bindable(
removeHook,null).apply(null,name?[state,name]:[state]);hook7.api={remove:removeHookRef},hook7.remove=removeHookRef,["before","error","after","wrap"].forEach(kind=>{const args=name?[state,kind,name]:[state,
kind];hook7[kind]=hook7.api[kind]=bindable(addHook,null).apply(null,args)})}function Singular(){const singularHookName=Symbol("Singular"),singularHookState={registry:{}},singularHook=register.bind(null,
singularHookState,singularHookName);return bindApi(singularHook,singularHookState,singularHookName),singularHook}function Collection(){const state={registry:{}},hook7=register.bind(null,state);return bindApi(
hook7,state),hook7}var before_after_hook_default={Singular,Collection},VERSION2="0.0.0-development",userAgent=`octokit-endpoint.js/${VERSION2} ${getUserAgent()}`,DEFAULTS={method:"GET",baseUrl:"https:\
//api.github.com",headers:{accept:"application/vnd.github.v3+json","user-agent":userAgent},mediaType:{format:""}};function lowercaseKeys(object2){return object2?Object.keys(object2).reduce((newObj,key)=>(newObj[key.
toLowerCase()]=object2[key],newObj),{}):{}}function isPlainObject(value){if(typeof value!="object"||value===null||Object.prototype.toString.call(value)!=="[object Object]")return!1;const proto=Object.
getPrototypeOf(value);if(proto===null)return!0;const Ctor=Object.prototype.hasOwnProperty.call(proto,"constructor")&&proto.constructor;return typeof Ctor=="function"&&Ctor instanceof Ctor&&Function.prototype.
call(Ctor)===Function.prototype.call(value)}function mergeDeep(defaults,options2){const result=Object.assign({},defaults);return Object.keys(options2).forEach(key=>{isPlainObject(options2[key])?key in
defaults?result[key]=mergeDeep(defaults[key],options2[key]):Object.assign(result,{[key]:options2[key]}):Object.assign(result,{[key]:options2[key]})}),result}function removeUndefinedProperties(obj){for(const key in obj)
obj[key]===void 0&&delete obj[key];return obj}function merge(defaults,route,options2){if(typeof route=="string"){let[method,url]=route.split(" ");options2=Object.assign(url?{method,url}:{url:method},options2)}else
options2=Object.assign({},route);options2.headers=lowercaseKeys(options2.headers),removeUndefinedProperties(options2),removeUndefinedProperties(options2.headers);const mergedOptions=mergeDeep(defaults||
{},options2);return options2.url==="/graphql"&&(defaults&&defaults.mediaType.previews?.length&&(mergedOptions.mediaType.previews=defaults.mediaType.previews.filter(preview=>!mergedOptions.mediaType.previews.
includes(preview)).concat(mergedOptions.mediaType.previews)),mergedOptions.mediaType.previews=(mergedOptions.mediaType.previews||[]).map(preview=>preview.replace(/-preview/,""))),mergedOptions}function addQueryParameters(url,parameters){
const separator=/\?/.test(url)?"&":"?",names=Object.keys(parameters);return names.length===0?url:url+separator+names.map(name=>name==="q"?"q="+parameters.q.split("+").map(encodeURIComponent).join("+"):
`${name}=${encodeURIComponent(parameters[name])}`).join("&")}var urlVariableRegex=/\{[^{}}]+\}/g;function removeNonChars(variableName){return variableName.replace(/(?:^\W+)|(?:(?<!\W)\W+$)/g,"").split(
/,/)}function extractUrlVariableNames(url){const matches=url.match(urlVariableRegex);return matches?matches.map(removeNonChars).reduce((a,b)=>a.concat(b),[]):[]}function omit(object2,keysToOmit){const result={
__proto__:null};for(const key of Object.keys(object2))keysToOmit.indexOf(key)===-1&&(result[key]=object2[key]);return result}function encodeReserved(str){return str.split(/(%[0-9A-Fa-f]{2})/g).map(function(part){
return/%[0-9A-Fa-f]/.test(part)||(part=encodeURI(part).replace(/%5B/g,"[").replace(/%5D/g,"]")),part}).join("")}function encodeUnreserved(str){return encodeURIComponent(str).replace(/[!'()*]/g,function(c){
return"%"+c.charCodeAt(0).toString(16).toUpperCase()})}function encodeValue(operator,value,key){return value=operator==="+"||operator==="#"?encodeReserved(value):encodeUnreserved(value),key?encodeUnreserved(
key)+"="+value:value}function isDefined(value){return value!=null}function isKeyOperator(operator){return operator===";"||operator==="&"||operator==="?"}function getValues(context,operator,key,modifier){
var value=context[key],result=[];if(isDefined(value)&&value!=="")if(typeof value=="string"||typeof value=="number"||typeof value=="bigint"||typeof value=="boolean")value=value.toString(),modifier&&modifier!==
"*"&&(value=value.substring(0,parseInt(modifier,10))),result.push(encodeValue(operator,value,isKeyOperator(operator)?key:""));else if(modifier==="*")Array.isArray(value)?value.filter(isDefined).forEach(
function(value2){result.push(encodeValue(operator,value2,isKeyOperator(operator)?key:""))}):Object.keys(value).forEach(function(k){isDefined(value[k])&&result.push(encodeValue(operator,value[k],k))});else{
const tmp=[];Array.isArray(value)?value.filter(isDefined).forEach(function(value2){tmp.push(encodeValue(operator,value2))}):Object.keys(value).forEach(function(k){isDefined(value[k])&&(tmp.push(encodeUnreserved(
k)),tmp.push(encodeValue(operator,value[k].toString())))}),isKeyOperator(operator)?result.push(encodeUnreserved(key)+"="+tmp.join(",")):tmp.length!==0&&result.push(tmp.join(","))}else operator===";"?isDefined(
value)&&result.push(encodeUnreserved(key)):value===""&&(operator==="&"||operator==="?")?result.push(encodeUnreserved(key)+"="):value===""&&result.push("");return result}function parseUrl(template){return{
expand:expand.bind(null,template)}}function expand(template,context){var operators=["+","#",".","/",";","?","&"];return template=template.replace(/\{([^\{\}]+)\}|([^\{\}]+)/g,function(_,expression,literal){
if(expression){let operator="";const values=[];if(operators.indexOf(expression.charAt(0))!==-1&&(operator=expression.charAt(0),expression=expression.substr(1)),expression.split(/,/g).forEach(function(variable){
var tmp=/([^:\*]*)(?::(\d+)|(\*))?/.exec(variable);values.push(...getValues(context,operator,tmp[1],tmp[2]||tmp[3]))}),operator&&operator!=="+"){var separator=",";return operator==="?"?separator="&":operator!==
"#"&&(separator=operator),(values.length!==0?operator:"")+values.join(separator)}else return values.join(",")}else return encodeReserved(literal)}),template==="/"?template:template.replace(/\/$/,"")}function parse(options2){
let method=options2.method.toUpperCase(),url=(options2.url||"/").replace(/:([a-z]\w+)/g,"{$1}"),headers=Object.assign({},options2.headers),body,parameters=omit(options2,["method","baseUrl","url","head\
ers","request","mediaType"]);const urlVariableNames=extractUrlVariableNames(url);url=parseUrl(url).expand(parameters),/^http/.test(url)||(url=options2.baseUrl+url);const omittedParameters=Object.keys(
options2).filter(option=>urlVariableNames.includes(option)).concat("baseUrl"),remainingParameters=omit(parameters,omittedParameters);if(!/application\/octet-stream/i.test(headers.accept)&&(options2.mediaType.
format&&(headers.accept=headers.accept.split(/,/).map(format=>format.replace(/application\/vnd(\.\w+)(\.v3)?(\.\w+)?(\+json)?$/,`application/vnd$1$2.${options2.mediaType.format}`)).join(",")),url.endsWith(
"/graphql")&&options2.mediaType.previews?.length)){const previewsFromAcceptHeader=headers.accept.match(/(?<![\w-])[\w-]+(?=-preview)/g)||[];headers.accept=previewsFromAcceptHeader.concat(options2.mediaType.
previews).map(preview=>{const format=options2.mediaType.format?`.${options2.mediaType.format}`:"+json";return`application/vnd.github.${preview}-preview${format}`}).join(",")}return["GET","HEAD"].includes(
method)?url=addQueryParameters(url,remainingParameters):"data"in remainingParameters?body=remainingParameters.data:Object.keys(remainingParameters).length&&(body=remainingParameters),!headers["content\
-type"]&&typeof body<"u"&&(headers["content-type"]="application/json; charset=utf-8"),["PATCH","PUT"].includes(method)&&typeof body>"u"&&(body=""),Object.assign({method,url,headers},typeof body<"u"?{body}:
null,options2.request?{request:options2.request}:null)}function endpointWithDefaults(defaults,route,options2){return parse(merge(defaults,route,options2))}function withDefaults(oldDefaults,newDefaults){
const DEFAULTS2=merge(oldDefaults,newDefaults),endpoint2=endpointWithDefaults.bind(null,DEFAULTS2);return Object.assign(endpoint2,{DEFAULTS:DEFAULTS2,defaults:withDefaults.bind(null,DEFAULTS2),merge:merge.
bind(null,DEFAULTS2),parse})}var endpoint=withDefaults(null,DEFAULTS),SP=32,HTAB=9,SEMI=59,EQ=61,DQUOTE=34,BSLASH=92,COMMA=44,LOWER_CASE=1,OWS=2,SEMI_FLAG=4,COMMA_FLAG=8,TOKEN_FLAG=16,NON_ASCII=65280,
CASE_FLAGS=LOWER_CASE|NON_ASCII,CHAR_MAP=new Uint8Array(256);CHAR_MAP[HTAB]|=OWS,CHAR_MAP[SP]|=OWS,CHAR_MAP[SEMI]|=SEMI_FLAG,CHAR_MAP[COMMA]|=COMMA_FLAG;for(let code=128;code<=255;code++)CHAR_MAP[code]|=
LOWER_CASE;for(const char of"!#$%&'*+-.^_`|~")CHAR_MAP[char.charCodeAt(0)]|=TOKEN_FLAG;for(let code=48;code<=57;code++)CHAR_MAP[code]|=TOKEN_FLAG;for(let code=65;code<=90;code++)CHAR_MAP[code]|=LOWER_CASE|
TOKEN_FLAG;for(let code=97;code<=122;code++)CHAR_MAP[code]|=TOKEN_FLAG;var NullObject=(()=>{const C=function(){};return C.prototype=Object.create(null),C})();function parse2(header,options2){const stopFlags=SEMI_FLAG|
(options2?.comma===!0?COMMA_FLAG:0),len=header.length;let valueStart=options2?.start??0;for(;(CHAR_MAP[header.charCodeAt(valueStart)]&OWS)!==0;)valueStart++;let index=valueStart,typeFlags=0,whitespace=-1,
stop=options2?.parameters===!1?COMMA_FLAG:0;for(;index<len;){const code=header.charCodeAt(index),flags=CHAR_MAP[code];if((flags&stopFlags)!==0){stop|=flags&COMMA_FLAG;break}(flags&OWS)!==0?whitespace===
-1&&(whitespace=index):whitespace=-1,typeFlags|=code&NON_ASCII|flags,index++}const valueEnd=whitespace===-1?index:whitespace,value=header.slice(valueStart,valueEnd),type=(typeFlags&CASE_FLAGS)===0?value:
value.toLowerCase();return index===len||stop!==0?{type,index,parameters:new NullObject}:parseParameters(header,type,index,len,stopFlags)}function parseParameters(header,type,index,len,stopFlags){const parameters=new NullObject;
parameter:for(;index<len;){for(index++;(CHAR_MAP[header.charCodeAt(index)]&OWS)!==0;)index++;const keyStart=index;let keyFlags=0,keyWhitespace=-1;for(;index<len;){const code=header.charCodeAt(index),flags=CHAR_MAP[code];
if((flags&stopFlags)!==0){if((flags&COMMA_FLAG)!==0)break parameter;continue parameter}if(code===EQ){const keyEnd=keyWhitespace===-1?index:keyWhitespace,value=header.slice(keyStart,keyEnd),key=(keyFlags&
CASE_FLAGS)===0?value:value.toLowerCase();for(index++;(CHAR_MAP[header.charCodeAt(index)]&OWS)!==0;)index++;if(index<len&&header.charCodeAt(index)===DQUOTE){const quotedStart=++index;let escaped=!1;for(;index<
len;){const code2=header.charCodeAt(index);if(code2===DQUOTE){parameters[key]===void 0&&(parameters[key]=escaped?unescapeQuotedPairs(header,quotedStart,index):header.slice(quotedStart,index)),index++;
let stop2=0;for(;index<len;){const code3=header.charCodeAt(index),flags2=CHAR_MAP[code3];if((flags2&stopFlags)!==0){stop2=flags2&COMMA_FLAG;break}index++}if(stop2!==0)break parameter;continue parameter}
if(code2===BSLASH&&index+1<len){escaped=!0,index+=2;continue}index++}continue parameter}const valueStart=index;let stop=0,valueWhitespace=-1;for(;index<len;){const code2=header.charCodeAt(index),flags2=CHAR_MAP[code2];
if((flags2&stopFlags)!==0){stop=flags2&COMMA_FLAG;break}(flags2&OWS)!==0?valueWhitespace===-1&&(valueWhitespace=index):valueWhitespace=-1,index++}if(parameters[key]===void 0){const valueEnd=valueWhitespace===
-1?index:valueWhitespace;parameters[key]=header.slice(valueStart,valueEnd)}if(stop!==0)break parameter;continue parameter}(flags&OWS)!==0?keyWhitespace===-1&&(keyWhitespace=index):keyWhitespace=-1,keyFlags|=
code&NON_ASCII|flags,index++}}return{type,index,parameters}}function unescapeQuotedPairs(str,start,end){let result="";for(let index=start;index<end;index++)str.charCodeAt(index)===BSLASH&&(result+=str.
slice(start,index),start=++index);return result+str.slice(start,end)}var intRegex=/^-?\d+$/,noiseValue=/^-?\d+n+$/,originalStringify=JSON.stringify,originalParse=JSON.parse,customFormat=/^-?\d+n$/,bigIntsStringify=/([\[:])?"(-?\d+)n"($|\s*[,\}\]])/g,
noiseStringify=/([\[:])?("-?\d+n+)n("$|"\s*[,\}\]])/g,isUnstringifiable=val=>val===void 0||typeof val=="function"||typeof val=="symbol",isRawJSON=val=>typeof JSON.isRawJSON=="function"&&JSON.isRawJSON(
val),decodeMarkedString=value=>typeof value!="string"?value:customFormat.test(value)?BigInt(value.slice(0,-1)):noiseValue.test(value)?value.slice(0,-1):value,applyUserReviver=(reviver,thisArg,key,value,context)=>typeof reviver!=
"function"?value:reviver.call(thisArg,key,value,context),stringifyIteratively=(rootValue,replacer,spaceParam)=>{let space="";typeof spaceParam=="number"?space=" ".repeat(Math.min(10,Math.max(0,Math.floor(
spaceParam)))):typeof spaceParam=="string"&&(space=spaceParam.slice(0,10));const isFunctionReplacer=typeof replacer=="function",propertyList=Array.isArray(replacer)?new Set(replacer.map(String)):null,
supportsRawJSON="rawJSON"in JSON,prepareVal=(parent,key,val)=>(val!==null&&typeof val=="object"&&typeof val.toJSON=="function"&&(val=val.toJSON(key)),isFunctionReplacer&&(val=replacer.call(parent,key,
val)),val!==null&&typeof val=="object"&&(val instanceof Number||val instanceof String||val instanceof Boolean)&&(val=val.valueOf()),!supportsRawJSON&&typeof val=="string"&&noiseValue.test(val)?val+"n":
typeof val=="bigint"?supportsRawJSON?JSON.rawJSON(val.toString()):val.toString()+"n":val),rootProcessed=prepareVal({"":rootValue},"",rootValue);if(isUnstringifiable(rootProcessed))return;const isRootPrimitive=rootProcessed===
null||typeof rootProcessed!="object",isRootNativeRawJSON=isRawJSON(rootProcessed);if(isRootPrimitive||isRootNativeRawJSON)return originalStringify(rootProcessed);const createStackNode=(parent,key,val)=>{
const isArray=Array.isArray(val);return{parent,key,val,isArray,length:isArray?val.length:0,keys:isArray?null:Object.keys(val),index:0,first:!0}},chunks=[];let level=0;const stack=[createStackNode({"":rootProcessed},
"",rootProcessed)],visited=new WeakSet([rootProcessed]);for(;stack.length>0;){const node=stack[stack.length-1];node.index===0&&(chunks.push(node.isArray?"[":"{"),level++);let isDone=!1;if(node.isArray)
if(node.index<node.length){node.first||chunks.push(","),space&&chunks.push(`
`+space.repeat(level));const childRaw=node.val[node.index],childVal=prepareVal(node.val,String(node.index),childRaw);if(isUnstringifiable(childVal))chunks.push("null"),node.first=!1,node.index++;else{
const isComplexObject=childVal!==null&&typeof childVal=="object",isNativeRaw=isRawJSON(childVal);if(isComplexObject&&!isNativeRaw){if(visited.has(childVal))throw new TypeError("Converting circular str\
ucture to JSON");visited.add(childVal),stack.push(createStackNode(node.val,String(node.index),childVal)),node.first=!1,node.index++}else chunks.push(originalStringify(childVal)),node.first=!1,node.index++}}else
isDone=!0;else{for(;node.index<node.keys.length;){const k=node.keys[node.index++];if(propertyList&&!propertyList.has(k))continue;const childRaw=node.val[k],childVal=prepareVal(node.val,k,childRaw);if(isUnstringifiable(
childVal))continue;node.first||chunks.push(","),space?chunks.push(`
`+space.repeat(level)+originalStringify(k)+": "):chunks.push(originalStringify(k)+":");const isComplexObject=childVal!==null&&typeof childVal=="object",isNativeRaw=isRawJSON(childVal);if(isComplexObject&&
!isNativeRaw){if(visited.has(childVal))throw new TypeError("Converting circular structure to JSON");visited.add(childVal),stack.push(createStackNode(node.val,k,childVal)),node.first=!1;break}else chunks.
push(originalStringify(childVal)),node.first=!1}node.index>=node.keys.length&&stack[stack.length-1]===node&&(isDone=!0)}isDone&&(level--,!node.first&&space&&chunks.push(`
`+space.repeat(level)),chunks.push(node.isArray?"]":"}"),visited.delete(node.val),stack.pop())}return chunks.join("")},createStringifyReplacer=(replacer,mapBigInt,markNoise)=>{const isFunctionReplacer=typeof replacer==
"function",propertyList=Array.isArray(replacer)?new Set(replacer.map(String)):null;let isTopLevel=!0;return function(key,val){const isPlainHolderObject=typeof this=="object"&&this!==null&&!Array.isArray(
this),isFilteredKey=!isTopLevel&&propertyList!==null&&isPlainHolderObject&&!propertyList.has(String(key));if(isTopLevel=!1,!isFilteredKey)return isFunctionReplacer&&(val=replacer.call(this,key,val)),markNoise&&
typeof val=="string"&&noiseValue.test(val)?val+"n":typeof val=="bigint"?mapBigInt(val):val}},JSONStringify=(value,replacer,space)=>{try{if("rawJSON"in JSON)return originalStringify(value,createStringifyReplacer(
replacer,val=>JSON.rawJSON(val.toString()),!1),space);if(!value&&typeof value!="bigint")return originalStringify(value,replacer,space);const convertedToCustomJSON=originalStringify(value,createStringifyReplacer(
replacer,val=>val.toString()+"n",!0),space);return convertedToCustomJSON===void 0?void 0:convertedToCustomJSON.replace(bigIntsStringify,"$1$2$3").replace(noiseStringify,"$1$2$3")}catch(error){if(error instanceof
RangeError){const convertedJSON=stringifyIteratively(value,replacer,space);return convertedJSON===void 0?void 0:"rawJSON"in JSON?convertedJSON:convertedJSON.replace(bigIntsStringify,"$1$2$3").replace(
noiseStringify,"$1$2$3")}throw error}},featureCache=new Map,isContextSourceSupported=()=>{const parseFingerprint=JSON.parse.toString();if(featureCache.has(parseFingerprint))return featureCache.get(parseFingerprint);
try{const result=JSON.parse("1",(_,__,context)=>!!context?.source&&context.source==="1");return featureCache.set(parseFingerprint,result),result}catch{return featureCache.set(parseFingerprint,!1),!1}},
convertMarkedBigIntsReviver=function(key,value,context,userReviver){return value=decodeMarkedString(value),applyUserReviver(userReviver,this,key,value,context)},JSONParseV2=(text,reviver)=>JSON.parse(
text,function(key,value,context){const isBigNumber=typeof value=="number"&&(value>Number.MAX_SAFE_INTEGER||value<Number.MIN_SAFE_INTEGER),isIntSource=context!==void 0&&typeof context.source=="string"&&
intRegex.test(context.source);return isBigNumber&&isIntSource&&(value=BigInt(context.source)),applyUserReviver(reviver,this,key,value,context)}),MAX_INT=Number.MAX_SAFE_INTEGER.toString(),MAX_DIGITS=MAX_INT.
length,stringsOrLargeNumbers=/"(?:[^"\\]|\\.)*"|-?(0|[1-9][0-9]*)(\.[0-9]+)?([eE][+-]?[0-9]+)?/g,noiseValueWithQuotes=/^"-?\d+n+"$/,jsonWhitespace=new Set([" ","	","\r",`
`]),isFollowedByColon=(text,startIndex)=>{let index=startIndex;for(;jsonWhitespace.has(text[index]);)index++;return text[index]===":"},applyReviverIteratively=(parsed,userReviver)=>{const rootHolder={
"":parsed},stack=[{parent:rootHolder,key:"",visited:!1}];for(;stack.length>0;){const node=stack[stack.length-1];if(node.visited){const{parent,key}=node;let value=decodeMarkedString(parent[key]);value=
applyUserReviver(userReviver,parent,key,value),value===void 0?Reflect.deleteProperty(parent,key):Reflect.defineProperty(parent,key,{value,writable:!0,enumerable:!0,configurable:!0}),stack.pop()}else{node.
visited=!0;const value=node.parent[node.key];if(value!==null&&typeof value=="object"){const keys=Object.keys(value);for(let i=keys.length-1;i>=0;i--)stack.push({parent:value,key:keys[i],visited:!1})}}}
return rootHolder[""]},serializeBigInts=text=>text.replace(stringsOrLargeNumbers,(match,digits,fractional,exponential,offset)=>{const isString=match[0]==='"';if(isString&&noiseValueWithQuotes.test(match)){
const afterMatch=offset+match.length;return isFollowedByColon(text,afterMatch)?match:match.slice(0,-1)+'n"'}const hasFractionalOrExponential=fractional||exponential,isLessThanMaxSafeInt=digits&&(digits.
length<MAX_DIGITS||digits.length===MAX_DIGITS&&digits<=MAX_INT);return isString||hasFractionalOrExponential||isLessThanMaxSafeInt?match:'"'+match+'n"'}),createGuardedReviver=(reviver,onError)=>typeof reviver!=
"function"?reviver:function(...args){try{return Reflect.apply(reviver,this,args)}catch(error){throw onError(),error}},JSONParse=(text,reviver)=>{if(typeof text!="string"||!text)return originalParse(text,
reviver);let reviverFailed=!1;const guardedReviver=createGuardedReviver(reviver,()=>{reviverFailed=!0});try{if(isContextSourceSupported())return JSONParseV2(text,guardedReviver);const serializedData=serializeBigInts(
text);return originalParse(serializedData,function(key,value,context){return convertMarkedBigIntsReviver.call(this,key,value,context,guardedReviver)})}catch(error){if(error instanceof RangeError&&!reviverFailed){
const serializedData=serializeBigInts(text),parsed=originalParse(serializedData);return applyReviverIteratively(parsed,reviver)}throw error}},RequestError=class extends Error{name;status;request;response;constructor(message,statusCode,options2){
super(message,{cause:options2.cause}),this.name="HttpError",this.status=Number.parseInt(statusCode),Number.isNaN(this.status)&&(this.status=0),"response"in options2&&(this.response=options2.response);
const requestCopy=Object.assign({},options2.request);options2.request.headers.authorization&&(requestCopy.headers=Object.assign({},options2.request.headers,{authorization:options2.request.headers.authorization.
replace(/(?<! ) .*$/," [REDACTED]")})),requestCopy.url=requestCopy.url.replace(/\bclient_secret=\w+/g,"client_secret=[REDACTED]").replace(/\baccess_token=\w+/g,"access_token=[REDACTED]"),this.request=
requestCopy}},VERSION3="10.0.19",defaults_default={headers:{"user-agent":`octokit-request.js/${VERSION3} ${getUserAgent()}`}};function isPlainObject2(value){if(typeof value!="object"||value===null||Object.
prototype.toString.call(value)!=="[object Object]")return!1;const proto=Object.getPrototypeOf(value);if(proto===null)return!0;const Ctor=Object.prototype.hasOwnProperty.call(proto,"constructor")&&proto.
constructor;return typeof Ctor=="function"&&Ctor instanceof Ctor&&Function.prototype.call(Ctor)===Function.prototype.call(value)}var noop=()=>"";async function fetchWrapper(requestOptions){const fetch2=requestOptions.
request?.fetch||globalThis.fetch;if(!fetch2)throw new Error("fetch is not set. Please pass a fetch implementation as new Octokit({ request: { fetch }}). Learn more at https://github.com/octokit/octoki\
t.js/#fetch-missing");const log=requestOptions.request?.log||console,parseSuccessResponseBody=requestOptions.request?.parseSuccessResponseBody!==!1,body=isPlainObject2(requestOptions.body)||Array.isArray(
requestOptions.body)?JSONStringify(requestOptions.body):requestOptions.body,requestHeaders=Object.fromEntries(Object.entries(requestOptions.headers).map(([name,value])=>[name,String(value)]));let fetchResponse;
try{fetchResponse=await fetch2(requestOptions.url,{method:requestOptions.method,body,redirect:requestOptions.request?.redirect,headers:requestHeaders,signal:requestOptions.request?.signal,...requestOptions.
body&&{duplex:"half"}})}catch(error){let message="Unknown Error";if(error instanceof Error){if(error.name==="AbortError")throw error.status=500,error;message=error.message,error.name==="TypeError"&&"c\
ause"in error&&(error.cause instanceof Error?message=error.cause.message:typeof error.cause=="string"&&(message=error.cause))}const requestError=new RequestError(message,500,{request:requestOptions});
throw requestError.cause=error,requestError}const status=fetchResponse.status,url=fetchResponse.url,responseHeaders=Object.fromEntries(fetchResponse.headers),octokitResponse={url,status,headers:responseHeaders,
data:""};if("deprecation"in responseHeaders){const matches=responseHeaders.link&&responseHeaders.link.match(/<([^<>]+)>; rel="deprecation"/),deprecationLink=matches&&matches.pop();log.warn(`[@octokit/\
request] "${requestOptions.method} ${requestOptions.url}" is deprecated. It is scheduled to be removed on ${responseHeaders.sunset}${deprecationLink?`. See ${deprecationLink}`:""}`)}if(status===204||status===
205)return octokitResponse;if(requestOptions.method==="HEAD"){if(status<400)return octokitResponse;throw new RequestError(fetchResponse.statusText,status,{response:octokitResponse,request:requestOptions})}
if(status===304)throw octokitResponse.data=await getResponseData(fetchResponse),new RequestError("Not modified",status,{response:octokitResponse,request:requestOptions});if(status>=400)throw octokitResponse.
data=await getResponseData(fetchResponse),new RequestError(toErrorMessage(octokitResponse.data),status,{response:octokitResponse,request:requestOptions});return octokitResponse.data=parseSuccessResponseBody?
await getResponseData(fetchResponse):fetchResponse.body,octokitResponse}async function getResponseData(response){const contentType=response.headers.get("content-type");if(!contentType)return response.
text().catch(noop);const mimetype=parse2(contentType);if(isJSONResponse(mimetype)){let text="";try{return text=await response.text(),JSONParse(text)}catch{return text}}else return mimetype.type.startsWith(
"text/")||mimetype.parameters.charset?.toLowerCase()==="utf-8"&&mimetype.type!=="application/octet-stream"?response.text().catch(noop):response.arrayBuffer().catch(()=>new ArrayBuffer(0))}function isJSONResponse(mimetype){
return mimetype.type==="application/json"||mimetype.type==="application/graphql-response+json"||mimetype.type==="application/scim+json"}function toErrorMessage(data){if(typeof data=="string")return data;
if(data instanceof ArrayBuffer)return"Unknown error";if(typeof data=="object"&&data!==null&&"message"in data){const objectData=data,suffix="documentation_url"in objectData?` - ${objectData.documentation_url}`:
"";return Array.isArray(objectData.errors)?`${objectData.message}: ${objectData.errors.map(v=>JSONStringify(v)).join(", ")}${suffix}`:`${objectData.message}${suffix}`}return`Unknown error: ${JSONStringify(
data)}`}function withDefaults2(oldEndpoint,newDefaults){const endpoint2=oldEndpoint.defaults(newDefaults);return Object.assign(function(route,parameters){const endpointOptions=endpoint2.merge(route,parameters);
if(!endpointOptions.request||!endpointOptions.request.hook)return fetchWrapper(endpoint2.parse(endpointOptions));const request2=(route2,parameters2)=>fetchWrapper(endpoint2.parse(endpoint2.merge(route2,
parameters2)));return Object.assign(request2,{endpoint:endpoint2,defaults:withDefaults2.bind(null,endpoint2)}),endpointOptions.request.hook(request2,endpointOptions)},{endpoint:endpoint2,defaults:withDefaults2.
bind(null,endpoint2)})}var request=withDefaults2(endpoint,defaults_default),VERSION4="0.0.0-development";function _buildMessageForResponseErrors(data){return`Request failed due to following response e\
rrors:
`+data.errors.map(e=>` - ${e.message}`).join(`
`)}var GraphqlResponseError=class extends Error{constructor(request2,headers,response){super(_buildMessageForResponseErrors(response)),this.request=request2,this.headers=headers,this.response=response,
this.errors=response.errors,this.data=response.data,Error.captureStackTrace&&Error.captureStackTrace(this,this.constructor)}request;headers;response;name="GraphqlResponseError";errors;data},NON_VARIABLE_OPTIONS=[
"method","baseUrl","url","headers","request","query","mediaType","operationName"],FORBIDDEN_VARIABLE_OPTIONS=["query","method","url"],GHES_V3_SUFFIX_REGEX=/\/api\/v3\/?$/;function graphql(request2,query,options2){
if(options2){if(typeof query=="string"&&"query"in options2)return Promise.reject(new Error('[@octokit/graphql] "query" cannot be used as variable name'));for(const key in options2)if(FORBIDDEN_VARIABLE_OPTIONS.
includes(key))return Promise.reject(new Error(`[@octokit/graphql] "${key}" cannot be used as variable name`))}const parsedOptions=typeof query=="string"?Object.assign({query},options2):query,requestOptions=Object.
keys(parsedOptions).reduce((result,key)=>NON_VARIABLE_OPTIONS.includes(key)?(result[key]=parsedOptions[key],result):(result.variables||(result.variables={}),result.variables[key]=parsedOptions[key],result),
{}),baseUrl=parsedOptions.baseUrl||request2.endpoint.DEFAULTS.baseUrl;return GHES_V3_SUFFIX_REGEX.test(baseUrl)&&(requestOptions.url=baseUrl.replace(GHES_V3_SUFFIX_REGEX,"/api/graphql")),request2(requestOptions).
then(response=>{if(response.data.errors){const headers={};for(const key of Object.keys(response.headers))headers[key]=response.headers[key];throw new GraphqlResponseError(requestOptions,headers,response.
data)}return response.data.data})}function withDefaults3(request2,newDefaults){const newRequest=request2.defaults(newDefaults);return Object.assign((query,options2)=>graphql(newRequest,query,options2),
{defaults:withDefaults3.bind(null,newRequest),endpoint:newRequest.endpoint})}var graphql2=withDefaults3(request,{headers:{"user-agent":`octokit-graphql.js/${VERSION4} ${getUserAgent()}`},method:"POST",
url:"/graphql"});function withCustomRequest(customRequest){return withDefaults3(customRequest,{method:"POST",url:"/graphql"})}var b64url="(?:[a-zA-Z0-9_-]+)",sep="\\.",jwtRE=new RegExp(`^${b64url}${sep}${b64url}${sep}${b64url}\
$`),isJWT=jwtRE.test.bind(jwtRE);async function auth(token){const isApp=isJWT(token),isInstallation=token.startsWith("v1.")||token.startsWith("ghs_"),isUserToServer=token.startsWith("ghu_");return{type:"\
token",token,tokenType:isApp?"app":isInstallation?"installation":isUserToServer?"user-to-server":"oauth"}}function withAuthorizationPrefix(token){return token.split(/\./).length===3?`bearer ${token}`:
`token ${token}`}async function hook(token,request2,route,parameters){const endpoint2=request2.endpoint.merge(route,parameters);return endpoint2.headers.authorization=withAuthorizationPrefix(token),request2(
endpoint2)}var createTokenAuth=function createTokenAuth2(token){if(!token)throw new Error("[@octokit/auth-token] No token passed to createTokenAuth");if(typeof token!="string")throw new Error("[@octok\
it/auth-token] Token passed to createTokenAuth is not a string");return token=token.replace(/^(token|bearer) +/i,""),Object.assign(auth.bind(null,token),{hook:hook.bind(null,token)})},VERSION5="7.0.8",
noop2=()=>{},consoleWarn=console.warn.bind(console),consoleError=console.error.bind(console);function createLogger(logger={}){return typeof logger.debug!="function"&&(logger.debug=noop2),typeof logger.
info!="function"&&(logger.info=noop2),typeof logger.warn!="function"&&(logger.warn=consoleWarn),typeof logger.error!="function"&&(logger.error=consoleError),logger}var userAgentTrail=`octokit-core.js/${VERSION5}\
 ${getUserAgent()}`,Octokit=class{static VERSION=VERSION5;static defaults(defaults){return class extends this{constructor(...args){const options2=args[0]||{};if(typeof defaults=="function"){super(defaults(
options2));return}super(Object.assign({},defaults,options2,options2.userAgent&&defaults.userAgent?{userAgent:`${options2.userAgent} ${defaults.userAgent}`}:null))}}}static plugins=[];static plugin(...newPlugins){
const currentPlugins=this.plugins;return class extends this{static plugins=currentPlugins.concat(newPlugins.filter(plugin=>!currentPlugins.includes(plugin)))}}constructor(options2={}){const hook7=new before_after_hook_default.
Collection,requestDefaults={baseUrl:request.endpoint.DEFAULTS.baseUrl,headers:{},request:Object.assign({},options2.request,{hook:hook7.bind(null,"request")}),mediaType:{previews:[],format:""}};if(requestDefaults.
headers["user-agent"]=options2.userAgent?`${options2.userAgent} ${userAgentTrail}`:userAgentTrail,options2.baseUrl&&(requestDefaults.baseUrl=options2.baseUrl),options2.previews&&(requestDefaults.mediaType.
previews=options2.previews),options2.timeZone&&(requestDefaults.headers["time-zone"]=options2.timeZone),this.request=request.defaults(requestDefaults),this.graphql=withCustomRequest(this.request).defaults(
requestDefaults),this.log=createLogger(options2.log),this.hook=hook7,options2.authStrategy){const{authStrategy,...otherOptions}=options2,auth7=authStrategy(Object.assign({request:this.request,log:this.
log,octokit:this,octokitOptions:otherOptions},options2.auth));hook7.wrap("request",auth7.hook),this.auth=auth7}else if(!options2.auth)this.auth=async()=>({type:"unauthenticated"});else{const auth7=createTokenAuth(
options2.auth);hook7.wrap("request",auth7.hook),this.auth=auth7}const classConstructor=this.constructor;for(let i=0;i<classConstructor.plugins.length;++i)Object.assign(this,classConstructor.plugins[i](
this,options2))}request;graphql;log;hook;auth},VERSION6="0.0.0-development";function normalizePaginatedListResponse(response){if(!response.data)return{...response,data:[]};if(!(("total_count"in response.
data||"total_commits"in response.data)&&!("url"in response.data)))return response;const incompleteResults=response.data.incomplete_results,repositorySelection=response.data.repository_selection,totalCount=response.
data.total_count,totalCommits=response.data.total_commits;delete response.data.incomplete_results,delete response.data.repository_selection,delete response.data.total_count,delete response.data.total_commits;
const namespaceKey=Object.keys(response.data)[0],data=response.data[namespaceKey];return response.data=data,typeof incompleteResults<"u"&&(response.data.incomplete_results=incompleteResults),typeof repositorySelection<
"u"&&(response.data.repository_selection=repositorySelection),response.data.total_count=totalCount,response.data.total_commits=totalCommits,response}function iterator(octokit,route,parameters){const options2=typeof route==
"function"?route.endpoint(parameters):octokit.request.endpoint(route,parameters),requestMethod=typeof route=="function"?route:octokit.request,method=options2.method,headers=options2.headers;let url=options2.
url;return{[Symbol.asyncIterator]:()=>({async next(){if(!url)return{done:!0};try{const response=await requestMethod({method,url,headers}),normalizedResponse=normalizePaginatedListResponse(response);if(url=
((normalizedResponse.headers.link||"").match(/<([^<>]+)>;\s*rel="next"/)||[])[1],!url&&"total_commits"in normalizedResponse.data){const parsedUrl=new URL(normalizedResponse.url),params=parsedUrl.searchParams,
page=parseInt(params.get("page")||"1",10),per_page=parseInt(params.get("per_page")||"250",10);page*per_page<normalizedResponse.data.total_commits&&(params.set("page",String(page+1)),url=parsedUrl.toString())}
return{value:normalizedResponse}}catch(error){if(error.status!==409)throw error;return url="",{value:{status:200,headers:{},data:[]}}}}})}}function paginate(octokit,route,parameters,mapFn){return typeof parameters==
"function"&&(mapFn=parameters,parameters=void 0),gather(octokit,[],iterator(octokit,route,parameters)[Symbol.asyncIterator](),mapFn)}function gather(octokit,results,iterator22,mapFn){return iterator22.
next().then(result=>{if(result.done)return results;let earlyExit=!1;function done(){earlyExit=!0}return results=results.concat(mapFn?mapFn(result.value,done):result.value.data),earlyExit?results:gather(
octokit,results,iterator22,mapFn)})}var composePaginateRest=Object.assign(paginate,{iterator});function paginateRest(octokit){return{paginate:Object.assign(paginate.bind(null,octokit),{iterator:iterator.
bind(null,octokit)})}}paginateRest.VERSION=VERSION6;var generateMessage=(path,cursorValue)=>`The cursor at "${path.join(",")}" did not change its value "${cursorValue}" after a page transition. Please\
 make sure your that your query is set up correctly.`,MissingCursorChange=class extends Error{constructor(pageInfo,cursorValue){super(generateMessage(pageInfo.pathInQuery,cursorValue)),this.pageInfo=pageInfo,
this.cursorValue=cursorValue,Error.captureStackTrace&&Error.captureStackTrace(this,this.constructor)}name="MissingCursorChangeError"},MissingPageInfo=class extends Error{constructor(response){super(`N\
o pageInfo property found in response. Please make sure to specify the pageInfo in your query. Response-Data: ${JSON.stringify(response,null,2)}`),this.response=response,Error.captureStackTrace&&Error.
captureStackTrace(this,this.constructor)}name="MissingPageInfo"},isObject=value=>Object.prototype.toString.call(value)==="[object Object]";function findPaginatedResourcePath(responseData){const paginatedResourcePath=deepFindPathToProperty(
responseData,"pageInfo");if(paginatedResourcePath.length===0)throw new MissingPageInfo(responseData);return paginatedResourcePath}var deepFindPathToProperty=(object2,searchProp,path=[])=>{for(const key of Object.
keys(object2)){const currentPath=[...path,key],currentValue=object2[key];if(isObject(currentValue)){if(currentValue.hasOwnProperty(searchProp))return currentPath;const result=deepFindPathToProperty(currentValue,
searchProp,currentPath);if(result.length>0)return result}}return[]},get=(object2,path)=>path.reduce((current,nextProperty)=>current[nextProperty],object2),set=(object2,path,mutator)=>{const lastProperty=path[path.
length-1],parentPath=[...path].slice(0,-1),parent=get(object2,parentPath);typeof mutator=="function"?parent[lastProperty]=mutator(parent[lastProperty]):parent[lastProperty]=mutator},extractPageInfos=responseData=>{
const pageInfoPath=findPaginatedResourcePath(responseData);return{pathInQuery:pageInfoPath,pageInfo:get(responseData,[...pageInfoPath,"pageInfo"])}},isForwardSearch=givenPageInfo=>givenPageInfo.hasOwnProperty(
"hasNextPage"),getCursorFrom=pageInfo=>isForwardSearch(pageInfo)?pageInfo.endCursor:pageInfo.startCursor,hasAnotherPage=pageInfo=>isForwardSearch(pageInfo)?pageInfo.hasNextPage:pageInfo.hasPreviousPage,
createIterator=octokit=>(query,initialParameters={})=>{let nextPageExists=!0,parameters={...initialParameters};return{[Symbol.asyncIterator]:()=>({async next(){if(!nextPageExists)return{done:!0,value:{}};
const response=await octokit.graphql(query,parameters),pageInfoContext=extractPageInfos(response),nextCursorValue=getCursorFrom(pageInfoContext.pageInfo);if(nextPageExists=hasAnotherPage(pageInfoContext.
pageInfo),nextPageExists&&nextCursorValue===parameters.cursor)throw new MissingCursorChange(pageInfoContext,nextCursorValue);return parameters={...parameters,cursor:nextCursorValue},{done:!1,value:response}}})}},
mergeResponses=(response1,response2)=>{if(Object.keys(response1).length===0)return Object.assign(response1,response2);const path=findPaginatedResourcePath(response1),nodesPath=[...path,"nodes"],newNodes=get(
response2,nodesPath);newNodes&&set(response1,nodesPath,values=>[...values,...newNodes]);const edgesPath=[...path,"edges"],newEdges=get(response2,edgesPath);newEdges&&set(response1,edgesPath,values=>[...values,
...newEdges]);const pageInfoPath=[...path,"pageInfo"];return set(response1,pageInfoPath,get(response2,pageInfoPath)),response1},createPaginate=octokit=>{const iterator3=createIterator(octokit);return async(query,initialParameters={})=>{
let mergedResponse={};for await(const response of iterator3(query,initialParameters))mergedResponse=mergeResponses(mergedResponse,response);return mergedResponse}};function paginateGraphQL(octokit){return{
graphql:Object.assign(octokit.graphql,{paginate:Object.assign(createPaginate(octokit),{iterator:createIterator(octokit)})})}}var VERSION7="18.0.0",Endpoints={actions:{addCustomLabelsToSelfHostedRunnerForOrg:[
"POST /orgs/{org}/actions/runners/{runner_id}/labels"],addCustomLabelsToSelfHostedRunnerForRepo:["POST /repos/{owner}/{repo}/actions/runners/{runner_id}/labels"],addRepoAccessToSelfHostedRunnerGroupInOrg:[
"PUT /orgs/{org}/actions/runner-groups/{runner_group_id}/repositories/{repository_id}"],addSelectedRepoToOrgSecret:["PUT /orgs/{org}/actions/secrets/{secret_name}/repositories/{repository_id}"],addSelectedRepoToOrgVariable:[
"PUT /orgs/{org}/actions/variables/{name}/repositories/{repository_id}"],approveWorkflowRun:["POST /repos/{owner}/{repo}/actions/runs/{run_id}/approve"],cancelWorkflowRun:["POST /repos/{owner}/{repo}/\
actions/runs/{run_id}/cancel"],createEnvironmentVariable:["POST /repos/{owner}/{repo}/environments/{environment_name}/variables"],createHostedRunnerForOrg:["POST /orgs/{org}/actions/hosted-runners"],createOrUpdateEnvironmentSecret:[
"PUT /repos/{owner}/{repo}/environments/{environment_name}/secrets/{secret_name}"],createOrUpdateOrgSecret:["PUT /orgs/{org}/actions/secrets/{secret_name}"],createOrUpdateRepoSecret:["PUT /repos/{owne\
r}/{repo}/actions/secrets/{secret_name}"],createOrgVariable:["POST /orgs/{org}/actions/variables"],createRegistrationTokenForOrg:["POST /orgs/{org}/actions/runners/registration-token"],createRegistrationTokenForRepo:[
"POST /repos/{owner}/{repo}/actions/runners/registration-token"],createRemoveTokenForOrg:["POST /orgs/{org}/actions/runners/remove-token"],createRemoveTokenForRepo:["POST /repos/{owner}/{repo}/actions\
/runners/remove-token"],createRepoVariable:["POST /repos/{owner}/{repo}/actions/variables"],createWorkflowDispatch:["POST /repos/{owner}/{repo}/actions/workflows/{workflow_id}/dispatches"],deleteActionsCacheById:[
"DELETE /repos/{owner}/{repo}/actions/caches/{cache_id}"],deleteActionsCacheByKey:["DELETE /repos/{owner}/{repo}/actions/caches{?key,ref}"],deleteArtifact:["DELETE /repos/{owner}/{repo}/actions/artifa\
cts/{artifact_id}"],deleteCustomImageFromOrg:["DELETE /orgs/{org}/actions/hosted-runners/images/custom/{image_definition_id}"],deleteCustomImageVersionFromOrg:["DELETE /orgs/{org}/actions/hosted-runne\
rs/images/custom/{image_definition_id}/versions/{version}"],deleteEnvironmentSecret:["DELETE /repos/{owner}/{repo}/environments/{environment_name}/secrets/{secret_name}"],deleteEnvironmentVariable:["D\
ELETE /repos/{owner}/{repo}/environments/{environment_name}/variables/{name}"],deleteHostedRunnerForOrg:["DELETE /orgs/{org}/actions/hosted-runners/{hosted_runner_id}"],deleteOrgSecret:["DELETE /orgs/\
{org}/actions/secrets/{secret_name}"],deleteOrgVariable:["DELETE /orgs/{org}/actions/variables/{name}"],deleteRepoSecret:["DELETE /repos/{owner}/{repo}/actions/secrets/{secret_name}"],deleteRepoVariable:[
"DELETE /repos/{owner}/{repo}/actions/variables/{name}"],deleteSelfHostedRunnerFromOrg:["DELETE /orgs/{org}/actions/runners/{runner_id}"],deleteSelfHostedRunnerFromRepo:["DELETE /repos/{owner}/{repo}/\
actions/runners/{runner_id}"],deleteWorkflowRun:["DELETE /repos/{owner}/{repo}/actions/runs/{run_id}"],deleteWorkflowRunLogs:["DELETE /repos/{owner}/{repo}/actions/runs/{run_id}/logs"],disableSelectedRepositoryGithubActionsOrganization:[
"DELETE /orgs/{org}/actions/permissions/repositories/{repository_id}"],disableWorkflow:["PUT /repos/{owner}/{repo}/actions/workflows/{workflow_id}/disable"],downloadArtifact:["GET /repos/{owner}/{repo\
}/actions/artifacts/{artifact_id}/{archive_format}"],downloadJobLogsForWorkflowRun:["GET /repos/{owner}/{repo}/actions/jobs/{job_id}/logs"],downloadWorkflowRunAttemptLogs:["GET /repos/{owner}/{repo}/a\
ctions/runs/{run_id}/attempts/{attempt_number}/logs"],downloadWorkflowRunLogs:["GET /repos/{owner}/{repo}/actions/runs/{run_id}/logs"],enableSelectedRepositoryGithubActionsOrganization:["PUT /orgs/{or\
g}/actions/permissions/repositories/{repository_id}"],enableWorkflow:["PUT /repos/{owner}/{repo}/actions/workflows/{workflow_id}/enable"],forceCancelWorkflowRun:["POST /repos/{owner}/{repo}/actions/ru\
ns/{run_id}/force-cancel"],generateRunnerJitconfigForOrg:["POST /orgs/{org}/actions/runners/generate-jitconfig"],generateRunnerJitconfigForRepo:["POST /repos/{owner}/{repo}/actions/runners/generate-ji\
tconfig"],getActionsCacheList:["GET /repos/{owner}/{repo}/actions/caches"],getActionsCacheRetentionLimitForEnterprise:["GET /enterprises/{enterprise}/actions/cache/retention-limit"],getActionsCacheRetentionLimitForOrganization:[
"GET /organizations/{org}/actions/cache/retention-limit"],getActionsCacheRetentionLimitForRepository:["GET /repos/{owner}/{repo}/actions/cache/retention-limit"],getActionsCacheStorageLimitForEnterprise:[
"GET /enterprises/{enterprise}/actions/cache/storage-limit"],getActionsCacheStorageLimitForOrganization:["GET /organizations/{org}/actions/cache/storage-limit"],getActionsCacheStorageLimitForRepository:[
"GET /repos/{owner}/{repo}/actions/cache/storage-limit"],getActionsCacheUsage:["GET /repos/{owner}/{repo}/actions/cache/usage"],getActionsCacheUsageByRepoForOrg:["GET /orgs/{org}/actions/cache/usage-b\
y-repository"],getActionsCacheUsageForOrg:["GET /orgs/{org}/actions/cache/usage"],getAllowedActionsOrganization:["GET /orgs/{org}/actions/permissions/selected-actions"],getAllowedActionsRepository:["G\
ET /repos/{owner}/{repo}/actions/permissions/selected-actions"],getArtifact:["GET /repos/{owner}/{repo}/actions/artifacts/{artifact_id}"],getCustomImageForOrg:["GET /orgs/{org}/actions/hosted-runners/\
images/custom/{image_definition_id}"],getCustomImageVersionForOrg:["GET /orgs/{org}/actions/hosted-runners/images/custom/{image_definition_id}/versions/{version}"],getCustomOidcSubClaimForRepo:["GET /\
repos/{owner}/{repo}/actions/oidc/customization/sub"],getEnvironmentPublicKey:["GET /repos/{owner}/{repo}/environments/{environment_name}/secrets/public-key"],getEnvironmentSecret:["GET /repos/{owner}\
/{repo}/environments/{environment_name}/secrets/{secret_name}"],getEnvironmentVariable:["GET /repos/{owner}/{repo}/environments/{environment_name}/variables/{name}"],getGithubActionsDefaultWorkflowPermissionsOrganization:[
"GET /orgs/{org}/actions/permissions/workflow"],getGithubActionsDefaultWorkflowPermissionsRepository:["GET /repos/{owner}/{repo}/actions/permissions/workflow"],getGithubActionsPermissionsOrganization:[
"GET /orgs/{org}/actions/permissions"],getGithubActionsPermissionsRepository:["GET /repos/{owner}/{repo}/actions/permissions"],getHostedRunnerForOrg:["GET /orgs/{org}/actions/hosted-runners/{hosted_ru\
nner_id}"],getHostedRunnersGithubOwnedImagesForOrg:["GET /orgs/{org}/actions/hosted-runners/images/github-owned"],getHostedRunnersLimitsForOrg:["GET /orgs/{org}/actions/hosted-runners/limits"],getHostedRunnersMachineSpecsForOrg:[
"GET /orgs/{org}/actions/hosted-runners/machine-sizes"],getHostedRunnersPartnerImagesForOrg:["GET /orgs/{org}/actions/hosted-runners/images/partner"],getHostedRunnersPlatformsForOrg:["GET /orgs/{org}/\
actions/hosted-runners/platforms"],getJobForWorkflowRun:["GET /repos/{owner}/{repo}/actions/jobs/{job_id}"],getOrgPublicKey:["GET /orgs/{org}/actions/secrets/public-key"],getOrgSecret:["GET /orgs/{org\
}/actions/secrets/{secret_name}"],getOrgVariable:["GET /orgs/{org}/actions/variables/{name}"],getPendingDeploymentsForRun:["GET /repos/{owner}/{repo}/actions/runs/{run_id}/pending_deployments"],getRepoPermissions:[
"GET /repos/{owner}/{repo}/actions/permissions",{},{renamed:["actions","getGithubActionsPermissionsRepository"]}],getRepoPublicKey:["GET /repos/{owner}/{repo}/actions/secrets/public-key"],getRepoSecret:[
"GET /repos/{owner}/{repo}/actions/secrets/{secret_name}"],getRepoVariable:["GET /repos/{owner}/{repo}/actions/variables/{name}"],getReviewsForRun:["GET /repos/{owner}/{repo}/actions/runs/{run_id}/app\
rovals"],getSelfHostedRunnerForOrg:["GET /orgs/{org}/actions/runners/{runner_id}"],getSelfHostedRunnerForRepo:["GET /repos/{owner}/{repo}/actions/runners/{runner_id}"],getWorkflow:["GET /repos/{owner}\
/{repo}/actions/workflows/{workflow_id}"],getWorkflowAccessToRepository:["GET /repos/{owner}/{repo}/actions/permissions/access"],getWorkflowRun:["GET /repos/{owner}/{repo}/actions/runs/{run_id}"],getWorkflowRunAttempt:[
"GET /repos/{owner}/{repo}/actions/runs/{run_id}/attempts/{attempt_number}"],getWorkflowRunUsage:["GET /repos/{owner}/{repo}/actions/runs/{run_id}/timing"],getWorkflowUsage:["GET /repos/{owner}/{repo}\
/actions/workflows/{workflow_id}/timing"],listArtifactsForRepo:["GET /repos/{owner}/{repo}/actions/artifacts"],listCustomImageVersionsForOrg:["GET /orgs/{org}/actions/hosted-runners/images/custom/{ima\
ge_definition_id}/versions"],listCustomImagesForOrg:["GET /orgs/{org}/actions/hosted-runners/images/custom"],listEnvironmentSecrets:["GET /repos/{owner}/{repo}/environments/{environment_name}/secrets"],
listEnvironmentVariables:["GET /repos/{owner}/{repo}/environments/{environment_name}/variables"],listGithubHostedRunnersInGroupForOrg:["GET /orgs/{org}/actions/runner-groups/{runner_group_id}/hosted-r\
unners"],listHostedRunnersForOrg:["GET /orgs/{org}/actions/hosted-runners"],listJobsForWorkflowRun:["GET /repos/{owner}/{repo}/actions/runs/{run_id}/jobs"],listJobsForWorkflowRunAttempt:["GET /repos/{\
owner}/{repo}/actions/runs/{run_id}/attempts/{attempt_number}/jobs"],listLabelsForSelfHostedRunnerForOrg:["GET /orgs/{org}/actions/runners/{runner_id}/labels"],listLabelsForSelfHostedRunnerForRepo:["G\
ET /repos/{owner}/{repo}/actions/runners/{runner_id}/labels"],listOrgSecrets:["GET /orgs/{org}/actions/secrets"],listOrgVariables:["GET /orgs/{org}/actions/variables"],listRepoOrganizationSecrets:["GE\
T /repos/{owner}/{repo}/actions/organization-secrets"],listRepoOrganizationVariables:["GET /repos/{owner}/{repo}/actions/organization-variables"],listRepoSecrets:["GET /repos/{owner}/{repo}/actions/se\
crets"],listRepoVariables:["GET /repos/{owner}/{repo}/actions/variables"],listRepoWorkflows:["GET /repos/{owner}/{repo}/actions/workflows"],listRunnerApplicationsForOrg:["GET /orgs/{org}/actions/runne\
rs/downloads"],listRunnerApplicationsForRepo:["GET /repos/{owner}/{repo}/actions/runners/downloads"],listSelectedReposForOrgSecret:["GET /orgs/{org}/actions/secrets/{secret_name}/repositories"],listSelectedReposForOrgVariable:[
"GET /orgs/{org}/actions/variables/{name}/repositories"],listSelectedRepositoriesEnabledGithubActionsOrganization:["GET /orgs/{org}/actions/permissions/repositories"],listSelfHostedRunnersForOrg:["GET\
 /orgs/{org}/actions/runners"],listSelfHostedRunnersForRepo:["GET /repos/{owner}/{repo}/actions/runners"],listWorkflowRunArtifacts:["GET /repos/{owner}/{repo}/actions/runs/{run_id}/artifacts"],listWorkflowRuns:[
"GET /repos/{owner}/{repo}/actions/workflows/{workflow_id}/runs"],listWorkflowRunsForRepo:["GET /repos/{owner}/{repo}/actions/runs"],reRunJobForWorkflowRun:["POST /repos/{owner}/{repo}/actions/jobs/{j\
ob_id}/rerun"],reRunWorkflow:["POST /repos/{owner}/{repo}/actions/runs/{run_id}/rerun"],reRunWorkflowFailedJobs:["POST /repos/{owner}/{repo}/actions/runs/{run_id}/rerun-failed-jobs"],removeAllCustomLabelsFromSelfHostedRunnerForOrg:[
"DELETE /orgs/{org}/actions/runners/{runner_id}/labels"],removeAllCustomLabelsFromSelfHostedRunnerForRepo:["DELETE /repos/{owner}/{repo}/actions/runners/{runner_id}/labels"],removeCustomLabelFromSelfHostedRunnerForOrg:[
"DELETE /orgs/{org}/actions/runners/{runner_id}/labels/{name}"],removeCustomLabelFromSelfHostedRunnerForRepo:["DELETE /repos/{owner}/{repo}/actions/runners/{runner_id}/labels/{name}"],removeSelectedRepoFromOrgSecret:[
"DELETE /orgs/{org}/actions/secrets/{secret_name}/repositories/{repository_id}"],removeSelectedRepoFromOrgVariable:["DELETE /orgs/{org}/actions/variables/{name}/repositories/{repository_id}"],reviewCustomGatesForRun:[
"POST /repos/{owner}/{repo}/actions/runs/{run_id}/deployment_protection_rule"],reviewPendingDeploymentsForRun:["POST /repos/{owner}/{repo}/actions/runs/{run_id}/pending_deployments"],setActionsCacheRetentionLimitForEnterprise:[
"PUT /enterprises/{enterprise}/actions/cache/retention-limit"],setActionsCacheRetentionLimitForOrganization:["PUT /organizations/{org}/actions/cache/retention-limit"],setActionsCacheRetentionLimitForRepository:[
"PUT /repos/{owner}/{repo}/actions/cache/retention-limit"],setActionsCacheStorageLimitForEnterprise:["PUT /enterprises/{enterprise}/actions/cache/storage-limit"],setActionsCacheStorageLimitForOrganization:[
"PUT /organizations/{org}/actions/cache/storage-limit"],setActionsCacheStorageLimitForRepository:["PUT /repos/{owner}/{repo}/actions/cache/storage-limit"],setAllowedActionsOrganization:["PUT /orgs/{or\
g}/actions/permissions/selected-actions"],setAllowedActionsRepository:["PUT /repos/{owner}/{repo}/actions/permissions/selected-actions"],setCustomLabelsForSelfHostedRunnerForOrg:["PUT /orgs/{org}/acti\
ons/runners/{runner_id}/labels"],setCustomLabelsForSelfHostedRunnerForRepo:["PUT /repos/{owner}/{repo}/actions/runners/{runner_id}/labels"],setCustomOidcSubClaimForRepo:["PUT /repos/{owner}/{repo}/act\
ions/oidc/customization/sub"],setGithubActionsDefaultWorkflowPermissionsOrganization:["PUT /orgs/{org}/actions/permissions/workflow"],setGithubActionsDefaultWorkflowPermissionsRepository:["PUT /repos/\
{owner}/{repo}/actions/permissions/workflow"],setGithubActionsPermissionsOrganization:["PUT /orgs/{org}/actions/permissions"],setGithubActionsPermissionsRepository:["PUT /repos/{owner}/{repo}/actions/\
permissions"],setSelectedReposForOrgSecret:["PUT /orgs/{org}/actions/secrets/{secret_name}/repositories"],setSelectedReposForOrgVariable:["PUT /orgs/{org}/actions/variables/{name}/repositories"],setSelectedRepositoriesEnabledGithubActionsOrganization:[
"PUT /orgs/{org}/actions/permissions/repositories"],setWorkflowAccessToRepository:["PUT /repos/{owner}/{repo}/actions/permissions/access"],updateEnvironmentVariable:["PATCH /repos/{owner}/{repo}/envir\
onments/{environment_name}/variables/{name}"],updateHostedRunnerForOrg:["PATCH /orgs/{org}/actions/hosted-runners/{hosted_runner_id}"],updateOrgVariable:["PATCH /orgs/{org}/actions/variables/{name}"],
updateRepoVariable:["PATCH /repos/{owner}/{repo}/actions/variables/{name}"]},activity:{checkRepoIsStarredByAuthenticatedUser:["GET /user/starred/{owner}/{repo}"],deleteRepoSubscription:["DELETE /repos\
/{owner}/{repo}/subscription"],deleteThreadSubscription:["DELETE /notifications/threads/{thread_id}/subscription"],getFeeds:["GET /feeds"],getRepoSubscription:["GET /repos/{owner}/{repo}/subscription"],
getThread:["GET /notifications/threads/{thread_id}"],getThreadSubscriptionForAuthenticatedUser:["GET /notifications/threads/{thread_id}/subscription"],listEventsForAuthenticatedUser:["GET /users/{user\
name}/events"],listNotificationsForAuthenticatedUser:["GET /notifications"],listOrgEventsForAuthenticatedUser:["GET /users/{username}/events/orgs/{org}"],listPublicEvents:["GET /events"],listPublicEventsForRepoNetwork:[
"GET /networks/{owner}/{repo}/events"],listPublicEventsForUser:["GET /users/{username}/events/public"],listPublicOrgEvents:["GET /orgs/{org}/events"],listReceivedEventsForUser:["GET /users/{username}/\
received_events"],listReceivedPublicEventsForUser:["GET /users/{username}/received_events/public"],listRepoEvents:["GET /repos/{owner}/{repo}/events"],listRepoNotificationsForAuthenticatedUser:["GET /\
repos/{owner}/{repo}/notifications"],listReposStarredByAuthenticatedUser:["GET /user/starred"],listReposStarredByUser:["GET /users/{username}/starred"],listReposWatchedByUser:["GET /users/{username}/s\
ubscriptions"],listStargazersForRepo:["GET /repos/{owner}/{repo}/stargazers"],listWatchedReposForAuthenticatedUser:["GET /user/subscriptions"],listWatchersForRepo:["GET /repos/{owner}/{repo}/subscribe\
rs"],markNotificationsAsRead:["PUT /notifications"],markRepoNotificationsAsRead:["PUT /repos/{owner}/{repo}/notifications"],markThreadAsDone:["DELETE /notifications/threads/{thread_id}"],markThreadAsRead:[
"PATCH /notifications/threads/{thread_id}"],setRepoSubscription:["PUT /repos/{owner}/{repo}/subscription"],setThreadSubscription:["PUT /notifications/threads/{thread_id}/subscription"],starRepoForAuthenticatedUser:[
"PUT /user/starred/{owner}/{repo}"],unstarRepoForAuthenticatedUser:["DELETE /user/starred/{owner}/{repo}"]},apps:{addRepoToInstallation:["PUT /user/installations/{installation_id}/repositories/{reposi\
tory_id}",{},{renamed:["apps","addRepoToInstallationForAuthenticatedUser"]}],addRepoToInstallationForAuthenticatedUser:["PUT /user/installations/{installation_id}/repositories/{repository_id}"],checkToken:[
"POST /applications/{client_id}/token"],createFromManifest:["POST /app-manifests/{code}/conversions"],createInstallationAccessToken:["POST /app/installations/{installation_id}/access_tokens"],deleteAuthorization:[
"DELETE /applications/{client_id}/grant"],deleteInstallation:["DELETE /app/installations/{installation_id}"],deleteToken:["DELETE /applications/{client_id}/token"],getAuthenticated:["GET /app"],getBySlug:[
"GET /apps/{app_slug}"],getInstallation:["GET /app/installations/{installation_id}"],getOrgInstallation:["GET /orgs/{org}/installation"],getRepoInstallation:["GET /repos/{owner}/{repo}/installation"],
getSubscriptionPlanForAccount:["GET /marketplace_listing/accounts/{account_id}"],getSubscriptionPlanForAccountStubbed:["GET /marketplace_listing/stubbed/accounts/{account_id}"],getUserInstallation:["G\
ET /users/{username}/installation"],getWebhookConfigForApp:["GET /app/hook/config"],getWebhookDelivery:["GET /app/hook/deliveries/{delivery_id}"],listAccountsForPlan:["GET /marketplace_listing/plans/{\
plan_id}/accounts"],listAccountsForPlanStubbed:["GET /marketplace_listing/stubbed/plans/{plan_id}/accounts"],listInstallationReposForAuthenticatedUser:["GET /user/installations/{installation_id}/repos\
itories"],listInstallationRequestsForAuthenticatedApp:["GET /app/installation-requests"],listInstallations:["GET /app/installations"],listInstallationsForAuthenticatedUser:["GET /user/installations"],
listPlans:["GET /marketplace_listing/plans"],listPlansStubbed:["GET /marketplace_listing/stubbed/plans"],listReposAccessibleToInstallation:["GET /installation/repositories"],listSubscriptionsForAuthenticatedUser:[
"GET /user/marketplace_purchases"],listSubscriptionsForAuthenticatedUserStubbed:["GET /user/marketplace_purchases/stubbed"],listWebhookDeliveries:["GET /app/hook/deliveries"],redeliverWebhookDelivery:[
"POST /app/hook/deliveries/{delivery_id}/attempts"],removeRepoFromInstallation:["DELETE /user/installations/{installation_id}/repositories/{repository_id}",{},{renamed:["apps","removeRepoFromInstallat\
ionForAuthenticatedUser"]}],removeRepoFromInstallationForAuthenticatedUser:["DELETE /user/installations/{installation_id}/repositories/{repository_id}"],resetToken:["PATCH /applications/{client_id}/to\
ken"],revokeInstallationAccessToken:["DELETE /installation/token"],scopeToken:["POST /applications/{client_id}/token/scoped"],suspendInstallation:["PUT /app/installations/{installation_id}/suspended"],
unsuspendInstallation:["DELETE /app/installations/{installation_id}/suspended"],updateWebhookConfigForApp:["PATCH /app/hook/config"]},billing:{deleteBudgetOrg:["DELETE /organizations/{org}/settings/bi\
lling/budgets/{budget_id}"],getAllBudgetsOrg:["GET /organizations/{org}/settings/billing/budgets"],getBudgetOrg:["GET /organizations/{org}/settings/billing/budgets/{budget_id}"],getGithubBillingPremiumRequestUsageReportOrg:[
"GET /organizations/{org}/settings/billing/premium_request/usage"],getGithubBillingPremiumRequestUsageReportUser:["GET /users/{username}/settings/billing/premium_request/usage"],getGithubBillingUsageReportOrg:[
"GET /organizations/{org}/settings/billing/usage"],getGithubBillingUsageReportUser:["GET /users/{username}/settings/billing/usage"],getGithubBillingUsageSummaryReportOrg:["GET /organizations/{org}/set\
tings/billing/usage/summary"],getGithubBillingUsageSummaryReportUser:["GET /users/{username}/settings/billing/usage/summary"],updateBudgetOrg:["PATCH /organizations/{org}/settings/billing/budgets/{bud\
get_id}"]},campaigns:{createCampaign:["POST /orgs/{org}/campaigns"],deleteCampaign:["DELETE /orgs/{org}/campaigns/{campaign_number}"],getCampaignSummary:["GET /orgs/{org}/campaigns/{campaign_number}"],
listOrgCampaigns:["GET /orgs/{org}/campaigns"],updateCampaign:["PATCH /orgs/{org}/campaigns/{campaign_number}"]},checks:{create:["POST /repos/{owner}/{repo}/check-runs"],createSuite:["POST /repos/{own\
er}/{repo}/check-suites"],get:["GET /repos/{owner}/{repo}/check-runs/{check_run_id}"],getSuite:["GET /repos/{owner}/{repo}/check-suites/{check_suite_id}"],listAnnotations:["GET /repos/{owner}/{repo}/c\
heck-runs/{check_run_id}/annotations"],listForRef:["GET /repos/{owner}/{repo}/commits/{ref}/check-runs"],listForSuite:["GET /repos/{owner}/{repo}/check-suites/{check_suite_id}/check-runs"],listSuitesForRef:[
"GET /repos/{owner}/{repo}/commits/{ref}/check-suites"],rerequestRun:["POST /repos/{owner}/{repo}/check-runs/{check_run_id}/rerequest"],rerequestSuite:["POST /repos/{owner}/{repo}/check-suites/{check_\
suite_id}/rerequest"],setSuitesPreferences:["PATCH /repos/{owner}/{repo}/check-suites/preferences"],update:["PATCH /repos/{owner}/{repo}/check-runs/{check_run_id}"]},codeScanning:{commitAutofix:["POST\
 /repos/{owner}/{repo}/code-scanning/alerts/{alert_number}/autofix/commits"],createAutofix:["POST /repos/{owner}/{repo}/code-scanning/alerts/{alert_number}/autofix"],createVariantAnalysis:["POST /repo\
s/{owner}/{repo}/code-scanning/codeql/variant-analyses"],deleteAnalysis:["DELETE /repos/{owner}/{repo}/code-scanning/analyses/{analysis_id}{?confirm_delete}"],deleteCodeqlDatabase:["DELETE /repos/{own\
er}/{repo}/code-scanning/codeql/databases/{language}"],getAlert:["GET /repos/{owner}/{repo}/code-scanning/alerts/{alert_number}",{},{renamedParameters:{alert_id:"alert_number"}}],getAnalysis:["GET /re\
pos/{owner}/{repo}/code-scanning/analyses/{analysis_id}"],getAutofix:["GET /repos/{owner}/{repo}/code-scanning/alerts/{alert_number}/autofix"],getCodeqlDatabase:["GET /repos/{owner}/{repo}/code-scanni\
ng/codeql/databases/{language}"],getDefaultSetup:["GET /repos/{owner}/{repo}/code-scanning/default-setup"],getSarif:["GET /repos/{owner}/{repo}/code-scanning/sarifs/{sarif_id}"],getVariantAnalysis:["G\
ET /repos/{owner}/{repo}/code-scanning/codeql/variant-analyses/{codeql_variant_analysis_id}"],getVariantAnalysisRepoTask:["GET /repos/{owner}/{repo}/code-scanning/codeql/variant-analyses/{codeql_varia\
nt_analysis_id}/repos/{repo_owner}/{repo_name}"],listAlertInstances:["GET /repos/{owner}/{repo}/code-scanning/alerts/{alert_number}/instances"],listAlertsForOrg:["GET /orgs/{org}/code-scanning/alerts"],
listAlertsForRepo:["GET /repos/{owner}/{repo}/code-scanning/alerts"],listAlertsInstances:["GET /repos/{owner}/{repo}/code-scanning/alerts/{alert_number}/instances",{},{renamed:["codeScanning","listAle\
rtInstances"]}],listCodeqlDatabases:["GET /repos/{owner}/{repo}/code-scanning/codeql/databases"],listRecentAnalyses:["GET /repos/{owner}/{repo}/code-scanning/analyses"],updateAlert:["PATCH /repos/{own\
er}/{repo}/code-scanning/alerts/{alert_number}"],updateDefaultSetup:["PATCH /repos/{owner}/{repo}/code-scanning/default-setup"],uploadSarif:["POST /repos/{owner}/{repo}/code-scanning/sarifs"]},codeSecurity:{
attachConfiguration:["POST /orgs/{org}/code-security/configurations/{configuration_id}/attach"],attachEnterpriseConfiguration:["POST /enterprises/{enterprise}/code-security/configurations/{configurati\
on_id}/attach"],createConfiguration:["POST /orgs/{org}/code-security/configurations"],createConfigurationForEnterprise:["POST /enterprises/{enterprise}/code-security/configurations"],deleteConfiguration:[
"DELETE /orgs/{org}/code-security/configurations/{configuration_id}"],deleteConfigurationForEnterprise:["DELETE /enterprises/{enterprise}/code-security/configurations/{configuration_id}"],detachConfiguration:[
"DELETE /orgs/{org}/code-security/configurations/detach"],getConfiguration:["GET /orgs/{org}/code-security/configurations/{configuration_id}"],getConfigurationForRepository:["GET /repos/{owner}/{repo}\
/code-security-configuration"],getConfigurationsForEnterprise:["GET /enterprises/{enterprise}/code-security/configurations"],getConfigurationsForOrg:["GET /orgs/{org}/code-security/configurations"],getDefaultConfigurations:[
"GET /orgs/{org}/code-security/configurations/defaults"],getDefaultConfigurationsForEnterprise:["GET /enterprises/{enterprise}/code-security/configurations/defaults"],getRepositoriesForConfiguration:[
"GET /orgs/{org}/code-security/configurations/{configuration_id}/repositories"],getRepositoriesForEnterpriseConfiguration:["GET /enterprises/{enterprise}/code-security/configurations/{configuration_id\
}/repositories"],getSingleConfigurationForEnterprise:["GET /enterprises/{enterprise}/code-security/configurations/{configuration_id}"],setConfigurationAsDefault:["PUT /orgs/{org}/code-security/configu\
rations/{configuration_id}/defaults"],setConfigurationAsDefaultForEnterprise:["PUT /enterprises/{enterprise}/code-security/configurations/{configuration_id}/defaults"],updateConfiguration:["PATCH /org\
s/{org}/code-security/configurations/{configuration_id}"],updateEnterpriseConfiguration:["PATCH /enterprises/{enterprise}/code-security/configurations/{configuration_id}"]},codesOfConduct:{getAllCodesOfConduct:[
"GET /codes_of_conduct"],getConductCode:["GET /codes_of_conduct/{key}"]},codespaces:{addRepositoryForSecretForAuthenticatedUser:["PUT /user/codespaces/secrets/{secret_name}/repositories/{repository_id\
}"],addSelectedRepoToOrgSecret:["PUT /orgs/{org}/codespaces/secrets/{secret_name}/repositories/{repository_id}"],checkPermissionsForDevcontainer:["GET /repos/{owner}/{repo}/codespaces/permissions_chec\
k"],codespaceMachinesForAuthenticatedUser:["GET /user/codespaces/{codespace_name}/machines"],createForAuthenticatedUser:["POST /user/codespaces"],createOrUpdateOrgSecret:["PUT /orgs/{org}/codespaces/s\
ecrets/{secret_name}"],createOrUpdateRepoSecret:["PUT /repos/{owner}/{repo}/codespaces/secrets/{secret_name}"],createOrUpdateSecretForAuthenticatedUser:["PUT /user/codespaces/secrets/{secret_name}"],createWithPrForAuthenticatedUser:[
"POST /repos/{owner}/{repo}/pulls/{pull_number}/codespaces"],createWithRepoForAuthenticatedUser:["POST /repos/{owner}/{repo}/codespaces"],deleteForAuthenticatedUser:["DELETE /user/codespaces/{codespac\
e_name}"],deleteFromOrganization:["DELETE /orgs/{org}/members/{username}/codespaces/{codespace_name}"],deleteOrgSecret:["DELETE /orgs/{org}/codespaces/secrets/{secret_name}"],deleteRepoSecret:["DELETE\
 /repos/{owner}/{repo}/codespaces/secrets/{secret_name}"],deleteSecretForAuthenticatedUser:["DELETE /user/codespaces/secrets/{secret_name}"],exportForAuthenticatedUser:["POST /user/codespaces/{codespa\
ce_name}/exports"],getCodespacesForUserInOrg:["GET /orgs/{org}/members/{username}/codespaces"],getExportDetailsForAuthenticatedUser:["GET /user/codespaces/{codespace_name}/exports/{export_id}"],getForAuthenticatedUser:[
"GET /user/codespaces/{codespace_name}"],getOrgPublicKey:["GET /orgs/{org}/codespaces/secrets/public-key"],getOrgSecret:["GET /orgs/{org}/codespaces/secrets/{secret_name}"],getPublicKeyForAuthenticatedUser:[
"GET /user/codespaces/secrets/public-key"],getRepoPublicKey:["GET /repos/{owner}/{repo}/codespaces/secrets/public-key"],getRepoSecret:["GET /repos/{owner}/{repo}/codespaces/secrets/{secret_name}"],getSecretForAuthenticatedUser:[
"GET /user/codespaces/secrets/{secret_name}"],listDevcontainersInRepositoryForAuthenticatedUser:["GET /repos/{owner}/{repo}/codespaces/devcontainers"],listForAuthenticatedUser:["GET /user/codespaces"],
listInOrganization:["GET /orgs/{org}/codespaces",{},{renamedParameters:{org_id:"org"}}],listInRepositoryForAuthenticatedUser:["GET /repos/{owner}/{repo}/codespaces"],listOrgSecrets:["GET /orgs/{org}/c\
odespaces/secrets"],listRepoSecrets:["GET /repos/{owner}/{repo}/codespaces/secrets"],listRepositoriesForSecretForAuthenticatedUser:["GET /user/codespaces/secrets/{secret_name}/repositories"],listSecretsForAuthenticatedUser:[
"GET /user/codespaces/secrets"],listSelectedReposForOrgSecret:["GET /orgs/{org}/codespaces/secrets/{secret_name}/repositories"],preFlightWithRepoForAuthenticatedUser:["GET /repos/{owner}/{repo}/codesp\
aces/new"],publishForAuthenticatedUser:["POST /user/codespaces/{codespace_name}/publish"],removeRepositoryForSecretForAuthenticatedUser:["DELETE /user/codespaces/secrets/{secret_name}/repositories/{re\
pository_id}"],removeSelectedRepoFromOrgSecret:["DELETE /orgs/{org}/codespaces/secrets/{secret_name}/repositories/{repository_id}"],repoMachinesForAuthenticatedUser:["GET /repos/{owner}/{repo}/codespa\
ces/machines"],setRepositoriesForSecretForAuthenticatedUser:["PUT /user/codespaces/secrets/{secret_name}/repositories"],setSelectedReposForOrgSecret:["PUT /orgs/{org}/codespaces/secrets/{secret_name}/\
repositories"],startForAuthenticatedUser:["POST /user/codespaces/{codespace_name}/start"],stopForAuthenticatedUser:["POST /user/codespaces/{codespace_name}/stop"],stopInOrganization:["POST /orgs/{org}\
/members/{username}/codespaces/{codespace_name}/stop"],updateForAuthenticatedUser:["PATCH /user/codespaces/{codespace_name}"]},copilot:{addCopilotSeatsForTeams:["POST /orgs/{org}/copilot/billing/selec\
ted_teams"],addCopilotSeatsForUsers:["POST /orgs/{org}/copilot/billing/selected_users"],cancelCopilotSeatAssignmentForTeams:["DELETE /orgs/{org}/copilot/billing/selected_teams"],cancelCopilotSeatAssignmentForUsers:[
"DELETE /orgs/{org}/copilot/billing/selected_users"],copilotMetricsForOrganization:["GET /orgs/{org}/copilot/metrics"],copilotMetricsForTeam:["GET /orgs/{org}/team/{team_slug}/copilot/metrics"],getCopilotOrganizationDetails:[
"GET /orgs/{org}/copilot/billing"],getCopilotSeatDetailsForUser:["GET /orgs/{org}/members/{username}/copilot"],listCopilotSeats:["GET /orgs/{org}/copilot/billing/seats"]},credentials:{revoke:["POST /c\
redentials/revoke"]},dependabot:{addSelectedRepoToOrgSecret:["PUT /orgs/{org}/dependabot/secrets/{secret_name}/repositories/{repository_id}"],createOrUpdateOrgSecret:["PUT /orgs/{org}/dependabot/secre\
ts/{secret_name}"],createOrUpdateRepoSecret:["PUT /repos/{owner}/{repo}/dependabot/secrets/{secret_name}"],deleteOrgSecret:["DELETE /orgs/{org}/dependabot/secrets/{secret_name}"],deleteRepoSecret:["DE\
LETE /repos/{owner}/{repo}/dependabot/secrets/{secret_name}"],getAlert:["GET /repos/{owner}/{repo}/dependabot/alerts/{alert_number}"],getOrgPublicKey:["GET /orgs/{org}/dependabot/secrets/public-key"],
getOrgSecret:["GET /orgs/{org}/dependabot/secrets/{secret_name}"],getRepoPublicKey:["GET /repos/{owner}/{repo}/dependabot/secrets/public-key"],getRepoSecret:["GET /repos/{owner}/{repo}/dependabot/secr\
ets/{secret_name}"],listAlertsForEnterprise:["GET /enterprises/{enterprise}/dependabot/alerts"],listAlertsForOrg:["GET /orgs/{org}/dependabot/alerts"],listAlertsForRepo:["GET /repos/{owner}/{repo}/dep\
endabot/alerts"],listOrgSecrets:["GET /orgs/{org}/dependabot/secrets"],listRepoSecrets:["GET /repos/{owner}/{repo}/dependabot/secrets"],listSelectedReposForOrgSecret:["GET /orgs/{org}/dependabot/secre\
ts/{secret_name}/repositories"],removeSelectedRepoFromOrgSecret:["DELETE /orgs/{org}/dependabot/secrets/{secret_name}/repositories/{repository_id}"],repositoryAccessForOrg:["GET /organizations/{org}/d\
ependabot/repository-access"],setRepositoryAccessDefaultLevel:["PUT /organizations/{org}/dependabot/repository-access/default-level"],setSelectedReposForOrgSecret:["PUT /orgs/{org}/dependabot/secrets/\
{secret_name}/repositories"],updateAlert:["PATCH /repos/{owner}/{repo}/dependabot/alerts/{alert_number}"],updateRepositoryAccessForOrg:["PATCH /organizations/{org}/dependabot/repository-access"]},dependencyGraph:{
createRepositorySnapshot:["POST /repos/{owner}/{repo}/dependency-graph/snapshots"],diffRange:["GET /repos/{owner}/{repo}/dependency-graph/compare/{basehead}"],exportSbom:["GET /repos/{owner}/{repo}/de\
pendency-graph/sbom"]},emojis:{get:["GET /emojis"]},enterpriseTeamMemberships:{add:["PUT /enterprises/{enterprise}/teams/{enterprise-team}/memberships/{username}"],bulkAdd:["POST /enterprises/{enterpr\
ise}/teams/{enterprise-team}/memberships/add"],bulkRemove:["POST /enterprises/{enterprise}/teams/{enterprise-team}/memberships/remove"],get:["GET /enterprises/{enterprise}/teams/{enterprise-team}/memb\
erships/{username}"],list:["GET /enterprises/{enterprise}/teams/{enterprise-team}/memberships"],remove:["DELETE /enterprises/{enterprise}/teams/{enterprise-team}/memberships/{username}"]},enterpriseTeamOrganizations:{
add:["PUT /enterprises/{enterprise}/teams/{enterprise-team}/organizations/{org}"],bulkAdd:["POST /enterprises/{enterprise}/teams/{enterprise-team}/organizations/add"],bulkRemove:["POST /enterprises/{e\
nterprise}/teams/{enterprise-team}/organizations/remove"],delete:["DELETE /enterprises/{enterprise}/teams/{enterprise-team}/organizations/{org}"],getAssignment:["GET /enterprises/{enterprise}/teams/{e\
nterprise-team}/organizations/{org}"],getAssignments:["GET /enterprises/{enterprise}/teams/{enterprise-team}/organizations"]},enterpriseTeams:{create:["POST /enterprises/{enterprise}/teams"],delete:["\
DELETE /enterprises/{enterprise}/teams/{team_slug}"],get:["GET /enterprises/{enterprise}/teams/{team_slug}"],list:["GET /enterprises/{enterprise}/teams"],update:["PATCH /enterprises/{enterprise}/teams\
/{team_slug}"]},gists:{checkIsStarred:["GET /gists/{gist_id}/star"],create:["POST /gists"],createComment:["POST /gists/{gist_id}/comments"],delete:["DELETE /gists/{gist_id}"],deleteComment:["DELETE /g\
ists/{gist_id}/comments/{comment_id}"],fork:["POST /gists/{gist_id}/forks"],get:["GET /gists/{gist_id}"],getComment:["GET /gists/{gist_id}/comments/{comment_id}"],getRevision:["GET /gists/{gist_id}/{s\
ha}"],list:["GET /gists"],listComments:["GET /gists/{gist_id}/comments"],listCommits:["GET /gists/{gist_id}/commits"],listForUser:["GET /users/{username}/gists"],listForks:["GET /gists/{gist_id}/forks"],
listPublic:["GET /gists/public"],listStarred:["GET /gists/starred"],star:["PUT /gists/{gist_id}/star"],unstar:["DELETE /gists/{gist_id}/star"],update:["PATCH /gists/{gist_id}"],updateComment:["PATCH /\
gists/{gist_id}/comments/{comment_id}"]},git:{createBlob:["POST /repos/{owner}/{repo}/git/blobs"],createCommit:["POST /repos/{owner}/{repo}/git/commits"],createRef:["POST /repos/{owner}/{repo}/git/ref\
s"],createTag:["POST /repos/{owner}/{repo}/git/tags"],createTree:["POST /repos/{owner}/{repo}/git/trees"],deleteRef:["DELETE /repos/{owner}/{repo}/git/refs/{ref}"],getBlob:["GET /repos/{owner}/{repo}/\
git/blobs/{file_sha}"],getCommit:["GET /repos/{owner}/{repo}/git/commits/{commit_sha}"],getRef:["GET /repos/{owner}/{repo}/git/ref/{ref}"],getTag:["GET /repos/{owner}/{repo}/git/tags/{tag_sha}"],getTree:[
"GET /repos/{owner}/{repo}/git/trees/{tree_sha}"],listMatchingRefs:["GET /repos/{owner}/{repo}/git/matching-refs/{ref}"],updateRef:["PATCH /repos/{owner}/{repo}/git/refs/{ref}"]},gitignore:{getAllTemplates:[
"GET /gitignore/templates"],getTemplate:["GET /gitignore/templates/{name}"]},hostedCompute:{createNetworkConfigurationForOrg:["POST /orgs/{org}/settings/network-configurations"],deleteNetworkConfigurationFromOrg:[
"DELETE /orgs/{org}/settings/network-configurations/{network_configuration_id}"],getNetworkConfigurationForOrg:["GET /orgs/{org}/settings/network-configurations/{network_configuration_id}"],getNetworkSettingsForOrg:[
"GET /orgs/{org}/settings/network-settings/{network_settings_id}"],listNetworkConfigurationsForOrg:["GET /orgs/{org}/settings/network-configurations"],updateNetworkConfigurationForOrg:["PATCH /orgs/{o\
rg}/settings/network-configurations/{network_configuration_id}"]},interactions:{getRestrictionsForAuthenticatedUser:["GET /user/interaction-limits"],getRestrictionsForOrg:["GET /orgs/{org}/interaction\
-limits"],getRestrictionsForRepo:["GET /repos/{owner}/{repo}/interaction-limits"],getRestrictionsForYourPublicRepos:["GET /user/interaction-limits",{},{renamed:["interactions","getRestrictionsForAuthe\
nticatedUser"]}],removeRestrictionsForAuthenticatedUser:["DELETE /user/interaction-limits"],removeRestrictionsForOrg:["DELETE /orgs/{org}/interaction-limits"],removeRestrictionsForRepo:["DELETE /repos\
/{owner}/{repo}/interaction-limits"],removeRestrictionsForYourPublicRepos:["DELETE /user/interaction-limits",{},{renamed:["interactions","removeRestrictionsForAuthenticatedUser"]}],setRestrictionsForAuthenticatedUser:[
"PUT /user/interaction-limits"],setRestrictionsForOrg:["PUT /orgs/{org}/interaction-limits"],setRestrictionsForRepo:["PUT /repos/{owner}/{repo}/interaction-limits"],setRestrictionsForYourPublicRepos:[
"PUT /user/interaction-limits",{},{renamed:["interactions","setRestrictionsForAuthenticatedUser"]}]},issues:{addAssignees:["POST /repos/{owner}/{repo}/issues/{issue_number}/assignees"],addBlockedByDependency:[
"POST /repos/{owner}/{repo}/issues/{issue_number}/dependencies/blocked_by"],addLabels:["POST /repos/{owner}/{repo}/issues/{issue_number}/labels"],addSubIssue:["POST /repos/{owner}/{repo}/issues/{issue\
_number}/sub_issues"],checkUserCanBeAssigned:["GET /repos/{owner}/{repo}/assignees/{assignee}"],checkUserCanBeAssignedToIssue:["GET /repos/{owner}/{repo}/issues/{issue_number}/assignees/{assignee}"],create:[
"POST /repos/{owner}/{repo}/issues"],createComment:["POST /repos/{owner}/{repo}/issues/{issue_number}/comments"],createLabel:["POST /repos/{owner}/{repo}/labels"],createMilestone:["POST /repos/{owner}\
/{repo}/milestones"],deleteComment:["DELETE /repos/{owner}/{repo}/issues/comments/{comment_id}"],deleteLabel:["DELETE /repos/{owner}/{repo}/labels/{name}"],deleteMilestone:["DELETE /repos/{owner}/{rep\
o}/milestones/{milestone_number}"],get:["GET /repos/{owner}/{repo}/issues/{issue_number}"],getComment:["GET /repos/{owner}/{repo}/issues/comments/{comment_id}"],getEvent:["GET /repos/{owner}/{repo}/is\
sues/events/{event_id}"],getLabel:["GET /repos/{owner}/{repo}/labels/{name}"],getMilestone:["GET /repos/{owner}/{repo}/milestones/{milestone_number}"],getParent:["GET /repos/{owner}/{repo}/issues/{iss\
ue_number}/parent"],list:["GET /issues"],listAssignees:["GET /repos/{owner}/{repo}/assignees"],listComments:["GET /repos/{owner}/{repo}/issues/{issue_number}/comments"],listCommentsForRepo:["GET /repo\
s/{owner}/{repo}/issues/comments"],listDependenciesBlockedBy:["GET /repos/{owner}/{repo}/issues/{issue_number}/dependencies/blocked_by"],listDependenciesBlocking:["GET /repos/{owner}/{repo}/issues/{is\
sue_number}/dependencies/blocking"],listEvents:["GET /repos/{owner}/{repo}/issues/{issue_number}/events"],listEventsForRepo:["GET /repos/{owner}/{repo}/issues/events"],listEventsForTimeline:["GET /rep\
os/{owner}/{repo}/issues/{issue_number}/timeline"],listForAuthenticatedUser:["GET /user/issues"],listForOrg:["GET /orgs/{org}/issues"],listForRepo:["GET /repos/{owner}/{repo}/issues"],listLabelsForMilestone:[
"GET /repos/{owner}/{repo}/milestones/{milestone_number}/labels"],listLabelsForRepo:["GET /repos/{owner}/{repo}/labels"],listLabelsOnIssue:["GET /repos/{owner}/{repo}/issues/{issue_number}/labels"],listMilestones:[
"GET /repos/{owner}/{repo}/milestones"],listSubIssues:["GET /repos/{owner}/{repo}/issues/{issue_number}/sub_issues"],lock:["PUT /repos/{owner}/{repo}/issues/{issue_number}/lock"],removeAllLabels:["DEL\
ETE /repos/{owner}/{repo}/issues/{issue_number}/labels"],removeAssignees:["DELETE /repos/{owner}/{repo}/issues/{issue_number}/assignees"],removeDependencyBlockedBy:["DELETE /repos/{owner}/{repo}/issue\
s/{issue_number}/dependencies/blocked_by/{issue_id}"],removeLabel:["DELETE /repos/{owner}/{repo}/issues/{issue_number}/labels/{name}"],removeSubIssue:["DELETE /repos/{owner}/{repo}/issues/{issue_numbe\
r}/sub_issue"],reprioritizeSubIssue:["PATCH /repos/{owner}/{repo}/issues/{issue_number}/sub_issues/priority"],setLabels:["PUT /repos/{owner}/{repo}/issues/{issue_number}/labels"],unlock:["DELETE /repo\
s/{owner}/{repo}/issues/{issue_number}/lock"],update:["PATCH /repos/{owner}/{repo}/issues/{issue_number}"],updateComment:["PATCH /repos/{owner}/{repo}/issues/comments/{comment_id}"],updateLabel:["PATC\
H /repos/{owner}/{repo}/labels/{name}"],updateMilestone:["PATCH /repos/{owner}/{repo}/milestones/{milestone_number}"]},licenses:{get:["GET /licenses/{license}"],getAllCommonlyUsed:["GET /licenses"],getForRepo:[
"GET /repos/{owner}/{repo}/license"]},markdown:{render:["POST /markdown"],renderRaw:["POST /markdown/raw",{headers:{"content-type":"text/plain; charset=utf-8"}}]},meta:{get:["GET /meta"],getAllVersions:[
"GET /versions"],getOctocat:["GET /octocat"],getZen:["GET /zen"],root:["GET /"]},migrations:{deleteArchiveForAuthenticatedUser:["DELETE /user/migrations/{migration_id}/archive"],deleteArchiveForOrg:["\
DELETE /orgs/{org}/migrations/{migration_id}/archive"],downloadArchiveForOrg:["GET /orgs/{org}/migrations/{migration_id}/archive"],getArchiveForAuthenticatedUser:["GET /user/migrations/{migration_id}/\
archive"],getStatusForAuthenticatedUser:["GET /user/migrations/{migration_id}"],getStatusForOrg:["GET /orgs/{org}/migrations/{migration_id}"],listForAuthenticatedUser:["GET /user/migrations"],listForOrg:[
"GET /orgs/{org}/migrations"],listReposForAuthenticatedUser:["GET /user/migrations/{migration_id}/repositories"],listReposForOrg:["GET /orgs/{org}/migrations/{migration_id}/repositories"],listReposForUser:[
"GET /user/migrations/{migration_id}/repositories",{},{renamed:["migrations","listReposForAuthenticatedUser"]}],startForAuthenticatedUser:["POST /user/migrations"],startForOrg:["POST /orgs/{org}/migra\
tions"],unlockRepoForAuthenticatedUser:["DELETE /user/migrations/{migration_id}/repos/{repo_name}/lock"],unlockRepoForOrg:["DELETE /orgs/{org}/migrations/{migration_id}/repos/{repo_name}/lock"]},oidc:{
getOidcCustomSubTemplateForOrg:["GET /orgs/{org}/actions/oidc/customization/sub"],updateOidcCustomSubTemplateForOrg:["PUT /orgs/{org}/actions/oidc/customization/sub"]},orgs:{assignTeamToOrgRole:["PUT \
/orgs/{org}/organization-roles/teams/{team_slug}/{role_id}"],assignUserToOrgRole:["PUT /orgs/{org}/organization-roles/users/{username}/{role_id}"],blockUser:["PUT /orgs/{org}/blocks/{username}"],cancelInvitation:[
"DELETE /orgs/{org}/invitations/{invitation_id}"],checkBlockedUser:["GET /orgs/{org}/blocks/{username}"],checkMembershipForUser:["GET /orgs/{org}/members/{username}"],checkPublicMembershipForUser:["GE\
T /orgs/{org}/public_members/{username}"],convertMemberToOutsideCollaborator:["PUT /orgs/{org}/outside_collaborators/{username}"],createArtifactDeploymentRecord:["POST /orgs/{org}/artifacts/metadata/d\
eployment-record"],createArtifactStorageRecord:["POST /orgs/{org}/artifacts/metadata/storage-record"],createInvitation:["POST /orgs/{org}/invitations"],createIssueType:["POST /orgs/{org}/issue-types"],
createWebhook:["POST /orgs/{org}/hooks"],customPropertiesForOrgsCreateOrUpdateOrganizationValues:["PATCH /organizations/{org}/org-properties/values"],customPropertiesForOrgsGetOrganizationValues:["GET\
 /organizations/{org}/org-properties/values"],customPropertiesForReposCreateOrUpdateOrganizationDefinition:["PUT /orgs/{org}/properties/schema/{custom_property_name}"],customPropertiesForReposCreateOrUpdateOrganizationDefinitions:[
"PATCH /orgs/{org}/properties/schema"],customPropertiesForReposCreateOrUpdateOrganizationValues:["PATCH /orgs/{org}/properties/values"],customPropertiesForReposDeleteOrganizationDefinition:["DELETE /o\
rgs/{org}/properties/schema/{custom_property_name}"],customPropertiesForReposGetOrganizationDefinition:["GET /orgs/{org}/properties/schema/{custom_property_name}"],customPropertiesForReposGetOrganizationDefinitions:[
"GET /orgs/{org}/properties/schema"],customPropertiesForReposGetOrganizationValues:["GET /orgs/{org}/properties/values"],delete:["DELETE /orgs/{org}"],deleteAttestationsBulk:["POST /orgs/{org}/attesta\
tions/delete-request"],deleteAttestationsById:["DELETE /orgs/{org}/attestations/{attestation_id}"],deleteAttestationsBySubjectDigest:["DELETE /orgs/{org}/attestations/digest/{subject_digest}"],deleteIssueType:[
"DELETE /orgs/{org}/issue-types/{issue_type_id}"],deleteWebhook:["DELETE /orgs/{org}/hooks/{hook_id}"],disableSelectedRepositoryImmutableReleasesOrganization:["DELETE /orgs/{org}/settings/immutable-re\
leases/repositories/{repository_id}"],enableSelectedRepositoryImmutableReleasesOrganization:["PUT /orgs/{org}/settings/immutable-releases/repositories/{repository_id}"],get:["GET /orgs/{org}"],getImmutableReleasesSettings:[
"GET /orgs/{org}/settings/immutable-releases"],getImmutableReleasesSettingsRepositories:["GET /orgs/{org}/settings/immutable-releases/repositories"],getMembershipForAuthenticatedUser:["GET /user/membe\
rships/orgs/{org}"],getMembershipForUser:["GET /orgs/{org}/memberships/{username}"],getOrgRole:["GET /orgs/{org}/organization-roles/{role_id}"],getOrgRulesetHistory:["GET /orgs/{org}/rulesets/{ruleset\
_id}/history"],getOrgRulesetVersion:["GET /orgs/{org}/rulesets/{ruleset_id}/history/{version_id}"],getWebhook:["GET /orgs/{org}/hooks/{hook_id}"],getWebhookConfigForOrg:["GET /orgs/{org}/hooks/{hook_i\
d}/config"],getWebhookDelivery:["GET /orgs/{org}/hooks/{hook_id}/deliveries/{delivery_id}"],list:["GET /organizations"],listAppInstallations:["GET /orgs/{org}/installations"],listArtifactDeploymentRecords:[
"GET /orgs/{org}/artifacts/{subject_digest}/metadata/deployment-records"],listArtifactStorageRecords:["GET /orgs/{org}/artifacts/{subject_digest}/metadata/storage-records"],listAttestationRepositories:[
"GET /orgs/{org}/attestations/repositories"],listAttestations:["GET /orgs/{org}/attestations/{subject_digest}"],listAttestationsBulk:["POST /orgs/{org}/attestations/bulk-list{?per_page,before,after}"],
listBlockedUsers:["GET /orgs/{org}/blocks"],listFailedInvitations:["GET /orgs/{org}/failed_invitations"],listForAuthenticatedUser:["GET /user/orgs"],listForUser:["GET /users/{username}/orgs"],listInvitationTeams:[
"GET /orgs/{org}/invitations/{invitation_id}/teams"],listIssueTypes:["GET /orgs/{org}/issue-types"],listMembers:["GET /orgs/{org}/members"],listMembershipsForAuthenticatedUser:["GET /user/memberships/\
orgs"],listOrgRoleTeams:["GET /orgs/{org}/organization-roles/{role_id}/teams"],listOrgRoleUsers:["GET /orgs/{org}/organization-roles/{role_id}/users"],listOrgRoles:["GET /orgs/{org}/organization-roles"],
listOrganizationFineGrainedPermissions:["GET /orgs/{org}/organization-fine-grained-permissions"],listOutsideCollaborators:["GET /orgs/{org}/outside_collaborators"],listPatGrantRepositories:["GET /orgs\
/{org}/personal-access-tokens/{pat_id}/repositories"],listPatGrantRequestRepositories:["GET /orgs/{org}/personal-access-token-requests/{pat_request_id}/repositories"],listPatGrantRequests:["GET /orgs/\
{org}/personal-access-token-requests"],listPatGrants:["GET /orgs/{org}/personal-access-tokens"],listPendingInvitations:["GET /orgs/{org}/invitations"],listPublicMembers:["GET /orgs/{org}/public_member\
s"],listWebhookDeliveries:["GET /orgs/{org}/hooks/{hook_id}/deliveries"],listWebhooks:["GET /orgs/{org}/hooks"],pingWebhook:["POST /orgs/{org}/hooks/{hook_id}/pings"],redeliverWebhookDelivery:["POST /\
orgs/{org}/hooks/{hook_id}/deliveries/{delivery_id}/attempts"],removeMember:["DELETE /orgs/{org}/members/{username}"],removeMembershipForUser:["DELETE /orgs/{org}/memberships/{username}"],removeOutsideCollaborator:[
"DELETE /orgs/{org}/outside_collaborators/{username}"],removePublicMembershipForAuthenticatedUser:["DELETE /orgs/{org}/public_members/{username}"],reviewPatGrantRequest:["POST /orgs/{org}/personal-acc\
ess-token-requests/{pat_request_id}"],reviewPatGrantRequestsInBulk:["POST /orgs/{org}/personal-access-token-requests"],revokeAllOrgRolesTeam:["DELETE /orgs/{org}/organization-roles/teams/{team_slug}"],
revokeAllOrgRolesUser:["DELETE /orgs/{org}/organization-roles/users/{username}"],revokeOrgRoleTeam:["DELETE /orgs/{org}/organization-roles/teams/{team_slug}/{role_id}"],revokeOrgRoleUser:["DELETE /org\
s/{org}/organization-roles/users/{username}/{role_id}"],setClusterDeploymentRecords:["POST /orgs/{org}/artifacts/metadata/deployment-record/cluster/{cluster}"],setImmutableReleasesSettings:["PUT /orgs\
/{org}/settings/immutable-releases"],setImmutableReleasesSettingsRepositories:["PUT /orgs/{org}/settings/immutable-releases/repositories"],setMembershipForUser:["PUT /orgs/{org}/memberships/{username}"],
setPublicMembershipForAuthenticatedUser:["PUT /orgs/{org}/public_members/{username}"],unblockUser:["DELETE /orgs/{org}/blocks/{username}"],update:["PATCH /orgs/{org}"],updateIssueType:["PUT /orgs/{org\
}/issue-types/{issue_type_id}"],updateMembershipForAuthenticatedUser:["PATCH /user/memberships/orgs/{org}"],updatePatAccess:["POST /orgs/{org}/personal-access-tokens/{pat_id}"],updatePatAccesses:["POS\
T /orgs/{org}/personal-access-tokens"],updateWebhook:["PATCH /orgs/{org}/hooks/{hook_id}"],updateWebhookConfigForOrg:["PATCH /orgs/{org}/hooks/{hook_id}/config"]},packages:{deletePackageForAuthenticatedUser:[
"DELETE /user/packages/{package_type}/{package_name}"],deletePackageForOrg:["DELETE /orgs/{org}/packages/{package_type}/{package_name}"],deletePackageForUser:["DELETE /users/{username}/packages/{packa\
ge_type}/{package_name}"],deletePackageVersionForAuthenticatedUser:["DELETE /user/packages/{package_type}/{package_name}/versions/{package_version_id}"],deletePackageVersionForOrg:["DELETE /orgs/{org}\
/packages/{package_type}/{package_name}/versions/{package_version_id}"],deletePackageVersionForUser:["DELETE /users/{username}/packages/{package_type}/{package_name}/versions/{package_version_id}"],getAllPackageVersionsForAPackageOwnedByAnOrg:[
"GET /orgs/{org}/packages/{package_type}/{package_name}/versions",{},{renamed:["packages","getAllPackageVersionsForPackageOwnedByOrg"]}],getAllPackageVersionsForAPackageOwnedByTheAuthenticatedUser:["G\
ET /user/packages/{package_type}/{package_name}/versions",{},{renamed:["packages","getAllPackageVersionsForPackageOwnedByAuthenticatedUser"]}],getAllPackageVersionsForPackageOwnedByAuthenticatedUser:[
"GET /user/packages/{package_type}/{package_name}/versions"],getAllPackageVersionsForPackageOwnedByOrg:["GET /orgs/{org}/packages/{package_type}/{package_name}/versions"],getAllPackageVersionsForPackageOwnedByUser:[
"GET /users/{username}/packages/{package_type}/{package_name}/versions"],getPackageForAuthenticatedUser:["GET /user/packages/{package_type}/{package_name}"],getPackageForOrganization:["GET /orgs/{org}\
/packages/{package_type}/{package_name}"],getPackageForUser:["GET /users/{username}/packages/{package_type}/{package_name}"],getPackageVersionForAuthenticatedUser:["GET /user/packages/{package_type}/{\
package_name}/versions/{package_version_id}"],getPackageVersionForOrganization:["GET /orgs/{org}/packages/{package_type}/{package_name}/versions/{package_version_id}"],getPackageVersionForUser:["GET /\
users/{username}/packages/{package_type}/{package_name}/versions/{package_version_id}"],listDockerMigrationConflictingPackagesForAuthenticatedUser:["GET /user/docker/conflicts"],listDockerMigrationConflictingPackagesForOrganization:[
"GET /orgs/{org}/docker/conflicts"],listDockerMigrationConflictingPackagesForUser:["GET /users/{username}/docker/conflicts"],listPackagesForAuthenticatedUser:["GET /user/packages"],listPackagesForOrganization:[
"GET /orgs/{org}/packages"],listPackagesForUser:["GET /users/{username}/packages"],restorePackageForAuthenticatedUser:["POST /user/packages/{package_type}/{package_name}/restore{?token}"],restorePackageForOrg:[
"POST /orgs/{org}/packages/{package_type}/{package_name}/restore{?token}"],restorePackageForUser:["POST /users/{username}/packages/{package_type}/{package_name}/restore{?token}"],restorePackageVersionForAuthenticatedUser:[
"POST /user/packages/{package_type}/{package_name}/versions/{package_version_id}/restore"],restorePackageVersionForOrg:["POST /orgs/{org}/packages/{package_type}/{package_name}/versions/{package_versi\
on_id}/restore"],restorePackageVersionForUser:["POST /users/{username}/packages/{package_type}/{package_name}/versions/{package_version_id}/restore"]},privateRegistries:{createOrgPrivateRegistry:["POS\
T /orgs/{org}/private-registries"],deleteOrgPrivateRegistry:["DELETE /orgs/{org}/private-registries/{secret_name}"],getOrgPrivateRegistry:["GET /orgs/{org}/private-registries/{secret_name}"],getOrgPublicKey:[
"GET /orgs/{org}/private-registries/public-key"],listOrgPrivateRegistries:["GET /orgs/{org}/private-registries"],updateOrgPrivateRegistry:["PATCH /orgs/{org}/private-registries/{secret_name}"]},projects:{
addFieldForOrg:["POST /orgs/{org}/projectsV2/{project_number}/fields"],addFieldForUser:["POST /users/{username}/projectsV2/{project_number}/fields"],addItemForOrg:["POST /orgs/{org}/projectsV2/{projec\
t_number}/items"],addItemForUser:["POST /users/{username}/projectsV2/{project_number}/items"],createDraftItemForAuthenticatedUser:["POST /user/{user_id}/projectsV2/{project_number}/drafts"],createDraftItemForOrg:[
"POST /orgs/{org}/projectsV2/{project_number}/drafts"],deleteItemForOrg:["DELETE /orgs/{org}/projectsV2/{project_number}/items/{item_id}"],deleteItemForUser:["DELETE /users/{username}/projectsV2/{proj\
ect_number}/items/{item_id}"],getFieldForOrg:["GET /orgs/{org}/projectsV2/{project_number}/fields/{field_id}"],getFieldForUser:["GET /users/{username}/projectsV2/{project_number}/fields/{field_id}"],getForOrg:[
"GET /orgs/{org}/projectsV2/{project_number}"],getForUser:["GET /users/{username}/projectsV2/{project_number}"],getOrgItem:["GET /orgs/{org}/projectsV2/{project_number}/items/{item_id}"],getUserItem:[
"GET /users/{username}/projectsV2/{project_number}/items/{item_id}"],listFieldsForOrg:["GET /orgs/{org}/projectsV2/{project_number}/fields"],listFieldsForUser:["GET /users/{username}/projectsV2/{proje\
ct_number}/fields"],listForOrg:["GET /orgs/{org}/projectsV2"],listForUser:["GET /users/{username}/projectsV2"],listItemsForOrg:["GET /orgs/{org}/projectsV2/{project_number}/items"],listItemsForUser:["\
GET /users/{username}/projectsV2/{project_number}/items"],updateItemForOrg:["PATCH /orgs/{org}/projectsV2/{project_number}/items/{item_id}"],updateItemForUser:["PATCH /users/{username}/projectsV2/{pro\
ject_number}/items/{item_id}"]},pulls:{checkIfMerged:["GET /repos/{owner}/{repo}/pulls/{pull_number}/merge"],create:["POST /repos/{owner}/{repo}/pulls"],createReplyForReviewComment:["POST /repos/{owne\
r}/{repo}/pulls/{pull_number}/comments/{comment_id}/replies"],createReview:["POST /repos/{owner}/{repo}/pulls/{pull_number}/reviews"],createReviewComment:["POST /repos/{owner}/{repo}/pulls/{pull_numbe\
r}/comments"],deletePendingReview:["DELETE /repos/{owner}/{repo}/pulls/{pull_number}/reviews/{review_id}"],deleteReviewComment:["DELETE /repos/{owner}/{repo}/pulls/comments/{comment_id}"],dismissReview:[
"PUT /repos/{owner}/{repo}/pulls/{pull_number}/reviews/{review_id}/dismissals"],get:["GET /repos/{owner}/{repo}/pulls/{pull_number}"],getReview:["GET /repos/{owner}/{repo}/pulls/{pull_number}/reviews/\
{review_id}"],getReviewComment:["GET /repos/{owner}/{repo}/pulls/comments/{comment_id}"],list:["GET /repos/{owner}/{repo}/pulls"],listCommentsForReview:["GET /repos/{owner}/{repo}/pulls/{pull_number}/\
reviews/{review_id}/comments"],listCommits:["GET /repos/{owner}/{repo}/pulls/{pull_number}/commits"],listFiles:["GET /repos/{owner}/{repo}/pulls/{pull_number}/files"],listRequestedReviewers:["GET /rep\
os/{owner}/{repo}/pulls/{pull_number}/requested_reviewers"],listReviewComments:["GET /repos/{owner}/{repo}/pulls/{pull_number}/comments"],listReviewCommentsForRepo:["GET /repos/{owner}/{repo}/pulls/co\
mments"],listReviews:["GET /repos/{owner}/{repo}/pulls/{pull_number}/reviews"],merge:["PUT /repos/{owner}/{repo}/pulls/{pull_number}/merge"],removeRequestedReviewers:["DELETE /repos/{owner}/{repo}/pul\
ls/{pull_number}/requested_reviewers"],requestReviewers:["POST /repos/{owner}/{repo}/pulls/{pull_number}/requested_reviewers"],submitReview:["POST /repos/{owner}/{repo}/pulls/{pull_number}/reviews/{re\
view_id}/events"],update:["PATCH /repos/{owner}/{repo}/pulls/{pull_number}"],updateBranch:["PUT /repos/{owner}/{repo}/pulls/{pull_number}/update-branch"],updateReview:["PUT /repos/{owner}/{repo}/pulls\
/{pull_number}/reviews/{review_id}"],updateReviewComment:["PATCH /repos/{owner}/{repo}/pulls/comments/{comment_id}"]},rateLimit:{get:["GET /rate_limit"]},reactions:{createForCommitComment:["POST /repo\
s/{owner}/{repo}/comments/{comment_id}/reactions"],createForIssue:["POST /repos/{owner}/{repo}/issues/{issue_number}/reactions"],createForIssueComment:["POST /repos/{owner}/{repo}/issues/comments/{com\
ment_id}/reactions"],createForPullRequestReviewComment:["POST /repos/{owner}/{repo}/pulls/comments/{comment_id}/reactions"],createForRelease:["POST /repos/{owner}/{repo}/releases/{release_id}/reaction\
s"],createForTeamDiscussionCommentInOrg:["POST /orgs/{org}/teams/{team_slug}/discussions/{discussion_number}/comments/{comment_number}/reactions"],createForTeamDiscussionInOrg:["POST /orgs/{org}/teams\
/{team_slug}/discussions/{discussion_number}/reactions"],deleteForCommitComment:["DELETE /repos/{owner}/{repo}/comments/{comment_id}/reactions/{reaction_id}"],deleteForIssue:["DELETE /repos/{owner}/{r\
epo}/issues/{issue_number}/reactions/{reaction_id}"],deleteForIssueComment:["DELETE /repos/{owner}/{repo}/issues/comments/{comment_id}/reactions/{reaction_id}"],deleteForPullRequestComment:["DELETE /r\
epos/{owner}/{repo}/pulls/comments/{comment_id}/reactions/{reaction_id}"],deleteForRelease:["DELETE /repos/{owner}/{repo}/releases/{release_id}/reactions/{reaction_id}"],deleteForTeamDiscussion:["DELE\
TE /orgs/{org}/teams/{team_slug}/discussions/{discussion_number}/reactions/{reaction_id}"],deleteForTeamDiscussionComment:["DELETE /orgs/{org}/teams/{team_slug}/discussions/{discussion_number}/comment\
s/{comment_number}/reactions/{reaction_id}"],listForCommitComment:["GET /repos/{owner}/{repo}/comments/{comment_id}/reactions"],listForIssue:["GET /repos/{owner}/{repo}/issues/{issue_number}/reactions"],
listForIssueComment:["GET /repos/{owner}/{repo}/issues/comments/{comment_id}/reactions"],listForPullRequestReviewComment:["GET /repos/{owner}/{repo}/pulls/comments/{comment_id}/reactions"],listForRelease:[
"GET /repos/{owner}/{repo}/releases/{release_id}/reactions"],listForTeamDiscussionCommentInOrg:["GET /orgs/{org}/teams/{team_slug}/discussions/{discussion_number}/comments/{comment_number}/reactions"],
listForTeamDiscussionInOrg:["GET /orgs/{org}/teams/{team_slug}/discussions/{discussion_number}/reactions"]},repos:{acceptInvitation:["PATCH /user/repository_invitations/{invitation_id}",{},{renamed:["\
repos","acceptInvitationForAuthenticatedUser"]}],acceptInvitationForAuthenticatedUser:["PATCH /user/repository_invitations/{invitation_id}"],addAppAccessRestrictions:["POST /repos/{owner}/{repo}/branc\
hes/{branch}/protection/restrictions/apps",{},{mapToData:"apps"}],addCollaborator:["PUT /repos/{owner}/{repo}/collaborators/{username}"],addStatusCheckContexts:["POST /repos/{owner}/{repo}/branches/{b\
ranch}/protection/required_status_checks/contexts",{},{mapToData:"contexts"}],addTeamAccessRestrictions:["POST /repos/{owner}/{repo}/branches/{branch}/protection/restrictions/teams",{},{mapToData:"tea\
ms"}],addUserAccessRestrictions:["POST /repos/{owner}/{repo}/branches/{branch}/protection/restrictions/users",{},{mapToData:"users"}],cancelPagesDeployment:["POST /repos/{owner}/{repo}/pages/deploymen\
ts/{pages_deployment_id}/cancel"],checkAutomatedSecurityFixes:["GET /repos/{owner}/{repo}/automated-security-fixes"],checkCollaborator:["GET /repos/{owner}/{repo}/collaborators/{username}"],checkImmutableReleases:[
"GET /repos/{owner}/{repo}/immutable-releases"],checkPrivateVulnerabilityReporting:["GET /repos/{owner}/{repo}/private-vulnerability-reporting"],checkVulnerabilityAlerts:["GET /repos/{owner}/{repo}/vu\
lnerability-alerts"],codeownersErrors:["GET /repos/{owner}/{repo}/codeowners/errors"],compareCommits:["GET /repos/{owner}/{repo}/compare/{base}...{head}"],compareCommitsWithBasehead:["GET /repos/{owne\
r}/{repo}/compare/{basehead}"],createAttestation:["POST /repos/{owner}/{repo}/attestations"],createAutolink:["POST /repos/{owner}/{repo}/autolinks"],createCommitComment:["POST /repos/{owner}/{repo}/co\
mmits/{commit_sha}/comments"],createCommitSignatureProtection:["POST /repos/{owner}/{repo}/branches/{branch}/protection/required_signatures"],createCommitStatus:["POST /repos/{owner}/{repo}/statuses/{\
sha}"],createDeployKey:["POST /repos/{owner}/{repo}/keys"],createDeployment:["POST /repos/{owner}/{repo}/deployments"],createDeploymentBranchPolicy:["POST /repos/{owner}/{repo}/environments/{environme\
nt_name}/deployment-branch-policies"],createDeploymentProtectionRule:["POST /repos/{owner}/{repo}/environments/{environment_name}/deployment_protection_rules"],createDeploymentStatus:["POST /repos/{ow\
ner}/{repo}/deployments/{deployment_id}/statuses"],createDispatchEvent:["POST /repos/{owner}/{repo}/dispatches"],createForAuthenticatedUser:["POST /user/repos"],createFork:["POST /repos/{owner}/{repo}\
/forks"],createInOrg:["POST /orgs/{org}/repos"],createOrUpdateEnvironment:["PUT /repos/{owner}/{repo}/environments/{environment_name}"],createOrUpdateFileContents:["PUT /repos/{owner}/{repo}/contents/\
{path}"],createOrgRuleset:["POST /orgs/{org}/rulesets"],createPagesDeployment:["POST /repos/{owner}/{repo}/pages/deployments"],createPagesSite:["POST /repos/{owner}/{repo}/pages"],createRelease:["POST\
 /repos/{owner}/{repo}/releases"],createRepoRuleset:["POST /repos/{owner}/{repo}/rulesets"],createUsingTemplate:["POST /repos/{template_owner}/{template_repo}/generate"],createWebhook:["POST /repos/{o\
wner}/{repo}/hooks"],customPropertiesForReposCreateOrUpdateRepositoryValues:["PATCH /repos/{owner}/{repo}/properties/values"],customPropertiesForReposGetRepositoryValues:["GET /repos/{owner}/{repo}/pr\
operties/values"],declineInvitation:["DELETE /user/repository_invitations/{invitation_id}",{},{renamed:["repos","declineInvitationForAuthenticatedUser"]}],declineInvitationForAuthenticatedUser:["DELET\
E /user/repository_invitations/{invitation_id}"],delete:["DELETE /repos/{owner}/{repo}"],deleteAccessRestrictions:["DELETE /repos/{owner}/{repo}/branches/{branch}/protection/restrictions"],deleteAdminBranchProtection:[
"DELETE /repos/{owner}/{repo}/branches/{branch}/protection/enforce_admins"],deleteAnEnvironment:["DELETE /repos/{owner}/{repo}/environments/{environment_name}"],deleteAutolink:["DELETE /repos/{owner}/\
{repo}/autolinks/{autolink_id}"],deleteBranchProtection:["DELETE /repos/{owner}/{repo}/branches/{branch}/protection"],deleteCommitComment:["DELETE /repos/{owner}/{repo}/comments/{comment_id}"],deleteCommitSignatureProtection:[
"DELETE /repos/{owner}/{repo}/branches/{branch}/protection/required_signatures"],deleteDeployKey:["DELETE /repos/{owner}/{repo}/keys/{key_id}"],deleteDeployment:["DELETE /repos/{owner}/{repo}/deployme\
nts/{deployment_id}"],deleteDeploymentBranchPolicy:["DELETE /repos/{owner}/{repo}/environments/{environment_name}/deployment-branch-policies/{branch_policy_id}"],deleteFile:["DELETE /repos/{owner}/{re\
po}/contents/{path}"],deleteInvitation:["DELETE /repos/{owner}/{repo}/invitations/{invitation_id}"],deleteOrgRuleset:["DELETE /orgs/{org}/rulesets/{ruleset_id}"],deletePagesSite:["DELETE /repos/{owner\
}/{repo}/pages"],deletePullRequestReviewProtection:["DELETE /repos/{owner}/{repo}/branches/{branch}/protection/required_pull_request_reviews"],deleteRelease:["DELETE /repos/{owner}/{repo}/releases/{re\
lease_id}"],deleteReleaseAsset:["DELETE /repos/{owner}/{repo}/releases/assets/{asset_id}"],deleteRepoRuleset:["DELETE /repos/{owner}/{repo}/rulesets/{ruleset_id}"],deleteWebhook:["DELETE /repos/{owner\
}/{repo}/hooks/{hook_id}"],disableAutomatedSecurityFixes:["DELETE /repos/{owner}/{repo}/automated-security-fixes"],disableDeploymentProtectionRule:["DELETE /repos/{owner}/{repo}/environments/{environm\
ent_name}/deployment_protection_rules/{protection_rule_id}"],disableImmutableReleases:["DELETE /repos/{owner}/{repo}/immutable-releases"],disablePrivateVulnerabilityReporting:["DELETE /repos/{owner}/{\
repo}/private-vulnerability-reporting"],disableVulnerabilityAlerts:["DELETE /repos/{owner}/{repo}/vulnerability-alerts"],downloadArchive:["GET /repos/{owner}/{repo}/zipball/{ref}",{},{renamed:["repos",
"downloadZipballArchive"]}],downloadTarballArchive:["GET /repos/{owner}/{repo}/tarball/{ref}"],downloadZipballArchive:["GET /repos/{owner}/{repo}/zipball/{ref}"],enableAutomatedSecurityFixes:["PUT /re\
pos/{owner}/{repo}/automated-security-fixes"],enableImmutableReleases:["PUT /repos/{owner}/{repo}/immutable-releases"],enablePrivateVulnerabilityReporting:["PUT /repos/{owner}/{repo}/private-vulnerabi\
lity-reporting"],enableVulnerabilityAlerts:["PUT /repos/{owner}/{repo}/vulnerability-alerts"],generateReleaseNotes:["POST /repos/{owner}/{repo}/releases/generate-notes"],get:["GET /repos/{owner}/{repo\
}"],getAccessRestrictions:["GET /repos/{owner}/{repo}/branches/{branch}/protection/restrictions"],getAdminBranchProtection:["GET /repos/{owner}/{repo}/branches/{branch}/protection/enforce_admins"],getAllDeploymentProtectionRules:[
"GET /repos/{owner}/{repo}/environments/{environment_name}/deployment_protection_rules"],getAllEnvironments:["GET /repos/{owner}/{repo}/environments"],getAllStatusCheckContexts:["GET /repos/{owner}/{r\
epo}/branches/{branch}/protection/required_status_checks/contexts"],getAllTopics:["GET /repos/{owner}/{repo}/topics"],getAppsWithAccessToProtectedBranch:["GET /repos/{owner}/{repo}/branches/{branch}/p\
rotection/restrictions/apps"],getAutolink:["GET /repos/{owner}/{repo}/autolinks/{autolink_id}"],getBranch:["GET /repos/{owner}/{repo}/branches/{branch}"],getBranchProtection:["GET /repos/{owner}/{repo\
}/branches/{branch}/protection"],getBranchRules:["GET /repos/{owner}/{repo}/rules/branches/{branch}"],getClones:["GET /repos/{owner}/{repo}/traffic/clones"],getCodeFrequencyStats:["GET /repos/{owner}/\
{repo}/stats/code_frequency"],getCollaboratorPermissionLevel:["GET /repos/{owner}/{repo}/collaborators/{username}/permission"],getCombinedStatusForRef:["GET /repos/{owner}/{repo}/commits/{ref}/status"],
getCommit:["GET /repos/{owner}/{repo}/commits/{ref}"],getCommitActivityStats:["GET /repos/{owner}/{repo}/stats/commit_activity"],getCommitComment:["GET /repos/{owner}/{repo}/comments/{comment_id}"],getCommitSignatureProtection:[
"GET /repos/{owner}/{repo}/branches/{branch}/protection/required_signatures"],getCommunityProfileMetrics:["GET /repos/{owner}/{repo}/community/profile"],getContent:["GET /repos/{owner}/{repo}/contents\
/{path}"],getContributorsStats:["GET /repos/{owner}/{repo}/stats/contributors"],getCustomDeploymentProtectionRule:["GET /repos/{owner}/{repo}/environments/{environment_name}/deployment_protection_rule\
s/{protection_rule_id}"],getDeployKey:["GET /repos/{owner}/{repo}/keys/{key_id}"],getDeployment:["GET /repos/{owner}/{repo}/deployments/{deployment_id}"],getDeploymentBranchPolicy:["GET /repos/{owner}\
/{repo}/environments/{environment_name}/deployment-branch-policies/{branch_policy_id}"],getDeploymentStatus:["GET /repos/{owner}/{repo}/deployments/{deployment_id}/statuses/{status_id}"],getEnvironment:[
"GET /repos/{owner}/{repo}/environments/{environment_name}"],getLatestPagesBuild:["GET /repos/{owner}/{repo}/pages/builds/latest"],getLatestRelease:["GET /repos/{owner}/{repo}/releases/latest"],getOrgRuleSuite:[
"GET /orgs/{org}/rulesets/rule-suites/{rule_suite_id}"],getOrgRuleSuites:["GET /orgs/{org}/rulesets/rule-suites"],getOrgRuleset:["GET /orgs/{org}/rulesets/{ruleset_id}"],getOrgRulesets:["GET /orgs/{or\
g}/rulesets"],getPages:["GET /repos/{owner}/{repo}/pages"],getPagesBuild:["GET /repos/{owner}/{repo}/pages/builds/{build_id}"],getPagesDeployment:["GET /repos/{owner}/{repo}/pages/deployments/{pages_d\
eployment_id}"],getPagesHealthCheck:["GET /repos/{owner}/{repo}/pages/health"],getParticipationStats:["GET /repos/{owner}/{repo}/stats/participation"],getPullRequestReviewProtection:["GET /repos/{owne\
r}/{repo}/branches/{branch}/protection/required_pull_request_reviews"],getPunchCardStats:["GET /repos/{owner}/{repo}/stats/punch_card"],getReadme:["GET /repos/{owner}/{repo}/readme"],getReadmeInDirectory:[
"GET /repos/{owner}/{repo}/readme/{dir}"],getRelease:["GET /repos/{owner}/{repo}/releases/{release_id}"],getReleaseAsset:["GET /repos/{owner}/{repo}/releases/assets/{asset_id}"],getReleaseByTag:["GET \
/repos/{owner}/{repo}/releases/tags/{tag}"],getRepoRuleSuite:["GET /repos/{owner}/{repo}/rulesets/rule-suites/{rule_suite_id}"],getRepoRuleSuites:["GET /repos/{owner}/{repo}/rulesets/rule-suites"],getRepoRuleset:[
"GET /repos/{owner}/{repo}/rulesets/{ruleset_id}"],getRepoRulesetHistory:["GET /repos/{owner}/{repo}/rulesets/{ruleset_id}/history"],getRepoRulesetVersion:["GET /repos/{owner}/{repo}/rulesets/{ruleset\
_id}/history/{version_id}"],getRepoRulesets:["GET /repos/{owner}/{repo}/rulesets"],getStatusChecksProtection:["GET /repos/{owner}/{repo}/branches/{branch}/protection/required_status_checks"],getTeamsWithAccessToProtectedBranch:[
"GET /repos/{owner}/{repo}/branches/{branch}/protection/restrictions/teams"],getTopPaths:["GET /repos/{owner}/{repo}/traffic/popular/paths"],getTopReferrers:["GET /repos/{owner}/{repo}/traffic/popular\
/referrers"],getUsersWithAccessToProtectedBranch:["GET /repos/{owner}/{repo}/branches/{branch}/protection/restrictions/users"],getViews:["GET /repos/{owner}/{repo}/traffic/views"],getWebhook:["GET /re\
pos/{owner}/{repo}/hooks/{hook_id}"],getWebhookConfigForRepo:["GET /repos/{owner}/{repo}/hooks/{hook_id}/config"],getWebhookDelivery:["GET /repos/{owner}/{repo}/hooks/{hook_id}/deliveries/{delivery_id\
}"],listActivities:["GET /repos/{owner}/{repo}/activity"],listAttestations:["GET /repos/{owner}/{repo}/attestations/{subject_digest}"],listAutolinks:["GET /repos/{owner}/{repo}/autolinks"],listBranches:[
"GET /repos/{owner}/{repo}/branches"],listBranchesForHeadCommit:["GET /repos/{owner}/{repo}/commits/{commit_sha}/branches-where-head"],listCollaborators:["GET /repos/{owner}/{repo}/collaborators"],listCommentsForCommit:[
"GET /repos/{owner}/{repo}/commits/{commit_sha}/comments"],listCommitCommentsForRepo:["GET /repos/{owner}/{repo}/comments"],listCommitStatusesForRef:["GET /repos/{owner}/{repo}/commits/{ref}/statuses"],
listCommits:["GET /repos/{owner}/{repo}/commits"],listContributors:["GET /repos/{owner}/{repo}/contributors"],listCustomDeploymentRuleIntegrations:["GET /repos/{owner}/{repo}/environments/{environment\
_name}/deployment_protection_rules/apps"],listDeployKeys:["GET /repos/{owner}/{repo}/keys"],listDeploymentBranchPolicies:["GET /repos/{owner}/{repo}/environments/{environment_name}/deployment-branch-p\
olicies"],listDeploymentStatuses:["GET /repos/{owner}/{repo}/deployments/{deployment_id}/statuses"],listDeployments:["GET /repos/{owner}/{repo}/deployments"],listForAuthenticatedUser:["GET /user/repos"],
listForOrg:["GET /orgs/{org}/repos"],listForUser:["GET /users/{username}/repos"],listForks:["GET /repos/{owner}/{repo}/forks"],listInvitations:["GET /repos/{owner}/{repo}/invitations"],listInvitationsForAuthenticatedUser:[
"GET /user/repository_invitations"],listLanguages:["GET /repos/{owner}/{repo}/languages"],listPagesBuilds:["GET /repos/{owner}/{repo}/pages/builds"],listPublic:["GET /repositories"],listPullRequestsAssociatedWithCommit:[
"GET /repos/{owner}/{repo}/commits/{commit_sha}/pulls"],listReleaseAssets:["GET /repos/{owner}/{repo}/releases/{release_id}/assets"],listReleases:["GET /repos/{owner}/{repo}/releases"],listTags:["GET \
/repos/{owner}/{repo}/tags"],listTeams:["GET /repos/{owner}/{repo}/teams"],listWebhookDeliveries:["GET /repos/{owner}/{repo}/hooks/{hook_id}/deliveries"],listWebhooks:["GET /repos/{owner}/{repo}/hooks"],
merge:["POST /repos/{owner}/{repo}/merges"],mergeUpstream:["POST /repos/{owner}/{repo}/merge-upstream"],pingWebhook:["POST /repos/{owner}/{repo}/hooks/{hook_id}/pings"],redeliverWebhookDelivery:["POST\
 /repos/{owner}/{repo}/hooks/{hook_id}/deliveries/{delivery_id}/attempts"],removeAppAccessRestrictions:["DELETE /repos/{owner}/{repo}/branches/{branch}/protection/restrictions/apps",{},{mapToData:"app\
s"}],removeCollaborator:["DELETE /repos/{owner}/{repo}/collaborators/{username}"],removeStatusCheckContexts:["DELETE /repos/{owner}/{repo}/branches/{branch}/protection/required_status_checks/contexts",
{},{mapToData:"contexts"}],removeStatusCheckProtection:["DELETE /repos/{owner}/{repo}/branches/{branch}/protection/required_status_checks"],removeTeamAccessRestrictions:["DELETE /repos/{owner}/{repo}/\
branches/{branch}/protection/restrictions/teams",{},{mapToData:"teams"}],removeUserAccessRestrictions:["DELETE /repos/{owner}/{repo}/branches/{branch}/protection/restrictions/users",{},{mapToData:"use\
rs"}],renameBranch:["POST /repos/{owner}/{repo}/branches/{branch}/rename"],replaceAllTopics:["PUT /repos/{owner}/{repo}/topics"],requestPagesBuild:["POST /repos/{owner}/{repo}/pages/builds"],setAdminBranchProtection:[
"POST /repos/{owner}/{repo}/branches/{branch}/protection/enforce_admins"],setAppAccessRestrictions:["PUT /repos/{owner}/{repo}/branches/{branch}/protection/restrictions/apps",{},{mapToData:"apps"}],setStatusCheckContexts:[
"PUT /repos/{owner}/{repo}/branches/{branch}/protection/required_status_checks/contexts",{},{mapToData:"contexts"}],setTeamAccessRestrictions:["PUT /repos/{owner}/{repo}/branches/{branch}/protection/r\
estrictions/teams",{},{mapToData:"teams"}],setUserAccessRestrictions:["PUT /repos/{owner}/{repo}/branches/{branch}/protection/restrictions/users",{},{mapToData:"users"}],testPushWebhook:["POST /repos/\
{owner}/{repo}/hooks/{hook_id}/tests"],transfer:["POST /repos/{owner}/{repo}/transfer"],update:["PATCH /repos/{owner}/{repo}"],updateBranchProtection:["PUT /repos/{owner}/{repo}/branches/{branch}/prot\
ection"],updateCommitComment:["PATCH /repos/{owner}/{repo}/comments/{comment_id}"],updateDeploymentBranchPolicy:["PUT /repos/{owner}/{repo}/environments/{environment_name}/deployment-branch-policies/{\
branch_policy_id}"],updateInformationAboutPagesSite:["PUT /repos/{owner}/{repo}/pages"],updateInvitation:["PATCH /repos/{owner}/{repo}/invitations/{invitation_id}"],updateOrgRuleset:["PUT /orgs/{org}/\
rulesets/{ruleset_id}"],updatePullRequestReviewProtection:["PATCH /repos/{owner}/{repo}/branches/{branch}/protection/required_pull_request_reviews"],updateRelease:["PATCH /repos/{owner}/{repo}/release\
s/{release_id}"],updateReleaseAsset:["PATCH /repos/{owner}/{repo}/releases/assets/{asset_id}"],updateRepoRuleset:["PUT /repos/{owner}/{repo}/rulesets/{ruleset_id}"],updateStatusCheckPotection:["PATCH \
/repos/{owner}/{repo}/branches/{branch}/protection/required_status_checks",{},{renamed:["repos","updateStatusCheckProtection"]}],updateStatusCheckProtection:["PATCH /repos/{owner}/{repo}/branches/{bra\
nch}/protection/required_status_checks"],updateWebhook:["PATCH /repos/{owner}/{repo}/hooks/{hook_id}"],updateWebhookConfigForRepo:["PATCH /repos/{owner}/{repo}/hooks/{hook_id}/config"],uploadReleaseAsset:[
"POST /repos/{owner}/{repo}/releases/{release_id}/assets{?name,label}",{baseUrl:"https://uploads.github.com"}]},search:{code:["GET /search/code"],commits:["GET /search/commits"],issuesAndPullRequests:[
"GET /search/issues"],labels:["GET /search/labels"],repos:["GET /search/repositories"],topics:["GET /search/topics"],users:["GET /search/users"]},secretScanning:{createPushProtectionBypass:["POST /rep\
os/{owner}/{repo}/secret-scanning/push-protection-bypasses"],getAlert:["GET /repos/{owner}/{repo}/secret-scanning/alerts/{alert_number}"],getScanHistory:["GET /repos/{owner}/{repo}/secret-scanning/sca\
n-history"],listAlertsForOrg:["GET /orgs/{org}/secret-scanning/alerts"],listAlertsForRepo:["GET /repos/{owner}/{repo}/secret-scanning/alerts"],listLocationsForAlert:["GET /repos/{owner}/{repo}/secret-\
scanning/alerts/{alert_number}/locations"],listOrgPatternConfigs:["GET /orgs/{org}/secret-scanning/pattern-configurations"],updateAlert:["PATCH /repos/{owner}/{repo}/secret-scanning/alerts/{alert_numb\
er}"],updateOrgPatternConfigs:["PATCH /orgs/{org}/secret-scanning/pattern-configurations"]},securityAdvisories:{createFork:["POST /repos/{owner}/{repo}/security-advisories/{ghsa_id}/forks"],createPrivateVulnerabilityReport:[
"POST /repos/{owner}/{repo}/security-advisories/reports"],createRepositoryAdvisory:["POST /repos/{owner}/{repo}/security-advisories"],createRepositoryAdvisoryCveRequest:["POST /repos/{owner}/{repo}/se\
curity-advisories/{ghsa_id}/cve"],getGlobalAdvisory:["GET /advisories/{ghsa_id}"],getRepositoryAdvisory:["GET /repos/{owner}/{repo}/security-advisories/{ghsa_id}"],listGlobalAdvisories:["GET /advisori\
es"],listOrgRepositoryAdvisories:["GET /orgs/{org}/security-advisories"],listRepositoryAdvisories:["GET /repos/{owner}/{repo}/security-advisories"],updateRepositoryAdvisory:["PATCH /repos/{owner}/{rep\
o}/security-advisories/{ghsa_id}"]},teams:{addOrUpdateMembershipForUserInOrg:["PUT /orgs/{org}/teams/{team_slug}/memberships/{username}"],addOrUpdateRepoPermissionsInOrg:["PUT /orgs/{org}/teams/{team_\
slug}/repos/{owner}/{repo}"],checkPermissionsForRepoInOrg:["GET /orgs/{org}/teams/{team_slug}/repos/{owner}/{repo}"],create:["POST /orgs/{org}/teams"],createDiscussionCommentInOrg:["POST /orgs/{org}/t\
eams/{team_slug}/discussions/{discussion_number}/comments"],createDiscussionInOrg:["POST /orgs/{org}/teams/{team_slug}/discussions"],deleteDiscussionCommentInOrg:["DELETE /orgs/{org}/teams/{team_slug}\
/discussions/{discussion_number}/comments/{comment_number}"],deleteDiscussionInOrg:["DELETE /orgs/{org}/teams/{team_slug}/discussions/{discussion_number}"],deleteInOrg:["DELETE /orgs/{org}/teams/{team\
_slug}"],getByName:["GET /orgs/{org}/teams/{team_slug}"],getDiscussionCommentInOrg:["GET /orgs/{org}/teams/{team_slug}/discussions/{discussion_number}/comments/{comment_number}"],getDiscussionInOrg:["\
GET /orgs/{org}/teams/{team_slug}/discussions/{discussion_number}"],getMembershipForUserInOrg:["GET /orgs/{org}/teams/{team_slug}/memberships/{username}"],list:["GET /orgs/{org}/teams"],listChildInOrg:[
"GET /orgs/{org}/teams/{team_slug}/teams"],listDiscussionCommentsInOrg:["GET /orgs/{org}/teams/{team_slug}/discussions/{discussion_number}/comments"],listDiscussionsInOrg:["GET /orgs/{org}/teams/{team\
_slug}/discussions"],listForAuthenticatedUser:["GET /user/teams"],listMembersInOrg:["GET /orgs/{org}/teams/{team_slug}/members"],listPendingInvitationsInOrg:["GET /orgs/{org}/teams/{team_slug}/invitat\
ions"],listReposInOrg:["GET /orgs/{org}/teams/{team_slug}/repos"],removeMembershipForUserInOrg:["DELETE /orgs/{org}/teams/{team_slug}/memberships/{username}"],removeRepoInOrg:["DELETE /orgs/{org}/team\
s/{team_slug}/repos/{owner}/{repo}"],updateDiscussionCommentInOrg:["PATCH /orgs/{org}/teams/{team_slug}/discussions/{discussion_number}/comments/{comment_number}"],updateDiscussionInOrg:["PATCH /orgs/\
{org}/teams/{team_slug}/discussions/{discussion_number}"],updateInOrg:["PATCH /orgs/{org}/teams/{team_slug}"]},users:{addEmailForAuthenticated:["POST /user/emails",{},{renamed:["users","addEmailForAut\
henticatedUser"]}],addEmailForAuthenticatedUser:["POST /user/emails"],addSocialAccountForAuthenticatedUser:["POST /user/social_accounts"],block:["PUT /user/blocks/{username}"],checkBlocked:["GET /user\
/blocks/{username}"],checkFollowingForUser:["GET /users/{username}/following/{target_user}"],checkPersonIsFollowedByAuthenticated:["GET /user/following/{username}"],createGpgKeyForAuthenticated:["POST\
 /user/gpg_keys",{},{renamed:["users","createGpgKeyForAuthenticatedUser"]}],createGpgKeyForAuthenticatedUser:["POST /user/gpg_keys"],createPublicSshKeyForAuthenticated:["POST /user/keys",{},{renamed:[
"users","createPublicSshKeyForAuthenticatedUser"]}],createPublicSshKeyForAuthenticatedUser:["POST /user/keys"],createSshSigningKeyForAuthenticatedUser:["POST /user/ssh_signing_keys"],deleteAttestationsBulk:[
"POST /users/{username}/attestations/delete-request"],deleteAttestationsById:["DELETE /users/{username}/attestations/{attestation_id}"],deleteAttestationsBySubjectDigest:["DELETE /users/{username}/att\
estations/digest/{subject_digest}"],deleteEmailForAuthenticated:["DELETE /user/emails",{},{renamed:["users","deleteEmailForAuthenticatedUser"]}],deleteEmailForAuthenticatedUser:["DELETE /user/emails"],
deleteGpgKeyForAuthenticated:["DELETE /user/gpg_keys/{gpg_key_id}",{},{renamed:["users","deleteGpgKeyForAuthenticatedUser"]}],deleteGpgKeyForAuthenticatedUser:["DELETE /user/gpg_keys/{gpg_key_id}"],deletePublicSshKeyForAuthenticated:[
"DELETE /user/keys/{key_id}",{},{renamed:["users","deletePublicSshKeyForAuthenticatedUser"]}],deletePublicSshKeyForAuthenticatedUser:["DELETE /user/keys/{key_id}"],deleteSocialAccountForAuthenticatedUser:[
"DELETE /user/social_accounts"],deleteSshSigningKeyForAuthenticatedUser:["DELETE /user/ssh_signing_keys/{ssh_signing_key_id}"],follow:["PUT /user/following/{username}"],getAuthenticated:["GET /user"],
getById:["GET /user/{account_id}"],getByUsername:["GET /users/{username}"],getContextForUser:["GET /users/{username}/hovercard"],getGpgKeyForAuthenticated:["GET /user/gpg_keys/{gpg_key_id}",{},{renamed:[
"users","getGpgKeyForAuthenticatedUser"]}],getGpgKeyForAuthenticatedUser:["GET /user/gpg_keys/{gpg_key_id}"],getPublicSshKeyForAuthenticated:["GET /user/keys/{key_id}",{},{renamed:["users","getPublicS\
shKeyForAuthenticatedUser"]}],getPublicSshKeyForAuthenticatedUser:["GET /user/keys/{key_id}"],getSshSigningKeyForAuthenticatedUser:["GET /user/ssh_signing_keys/{ssh_signing_key_id}"],list:["GET /users"],
listAttestations:["GET /users/{username}/attestations/{subject_digest}"],listAttestationsBulk:["POST /users/{username}/attestations/bulk-list{?per_page,before,after}"],listBlockedByAuthenticated:["GET\
 /user/blocks",{},{renamed:["users","listBlockedByAuthenticatedUser"]}],listBlockedByAuthenticatedUser:["GET /user/blocks"],listEmailsForAuthenticated:["GET /user/emails",{},{renamed:["users","listEma\
ilsForAuthenticatedUser"]}],listEmailsForAuthenticatedUser:["GET /user/emails"],listFollowedByAuthenticated:["GET /user/following",{},{renamed:["users","listFollowedByAuthenticatedUser"]}],listFollowedByAuthenticatedUser:[
"GET /user/following"],listFollowersForAuthenticatedUser:["GET /user/followers"],listFollowersForUser:["GET /users/{username}/followers"],listFollowingForUser:["GET /users/{username}/following"],listGpgKeysForAuthenticated:[
"GET /user/gpg_keys",{},{renamed:["users","listGpgKeysForAuthenticatedUser"]}],listGpgKeysForAuthenticatedUser:["GET /user/gpg_keys"],listGpgKeysForUser:["GET /users/{username}/gpg_keys"],listPublicEmailsForAuthenticated:[
"GET /user/public_emails",{},{renamed:["users","listPublicEmailsForAuthenticatedUser"]}],listPublicEmailsForAuthenticatedUser:["GET /user/public_emails"],listPublicKeysForUser:["GET /users/{username}/\
keys"],listPublicSshKeysForAuthenticated:["GET /user/keys",{},{renamed:["users","listPublicSshKeysForAuthenticatedUser"]}],listPublicSshKeysForAuthenticatedUser:["GET /user/keys"],listSocialAccountsForAuthenticatedUser:[
"GET /user/social_accounts"],listSocialAccountsForUser:["GET /users/{username}/social_accounts"],listSshSigningKeysForAuthenticatedUser:["GET /user/ssh_signing_keys"],listSshSigningKeysForUser:["GET /\
users/{username}/ssh_signing_keys"],setPrimaryEmailVisibilityForAuthenticated:["PATCH /user/email/visibility",{},{renamed:["users","setPrimaryEmailVisibilityForAuthenticatedUser"]}],setPrimaryEmailVisibilityForAuthenticatedUser:[
"PATCH /user/email/visibility"],unblock:["DELETE /user/blocks/{username}"],unfollow:["DELETE /user/following/{username}"],updateAuthenticated:["PATCH /user"]}},endpoints_default=Endpoints,endpointMethodsMap=new Map;
for(const[scope,endpoints]of Object.entries(endpoints_default))for(const[methodName,endpoint2]of Object.entries(endpoints)){const[route,defaults,decorations]=endpoint2,[method,url]=route.split(/ /),endpointDefaults=Object.
assign({method,url},defaults);endpointMethodsMap.has(scope)||endpointMethodsMap.set(scope,new Map),endpointMethodsMap.get(scope).set(methodName,{scope,methodName,endpointDefaults,decorations})}var handler={
has({scope},methodName){return endpointMethodsMap.get(scope).has(methodName)},getOwnPropertyDescriptor(target,methodName){return{value:this.get(target,methodName),configurable:!0,writable:!0,enumerable:!0}},
defineProperty(target,methodName,descriptor){return Object.defineProperty(target.cache,methodName,descriptor),!0},deleteProperty(target,methodName){return delete target.cache[methodName],!0},ownKeys({
scope}){return[...endpointMethodsMap.get(scope).keys()]},set(target,methodName,value){return target.cache[methodName]=value},get({octokit,scope,cache},methodName){if(cache[methodName])return cache[methodName];
const method=endpointMethodsMap.get(scope).get(methodName);if(!method)return;const{endpointDefaults,decorations}=method;return decorations?cache[methodName]=decorate(octokit,scope,methodName,endpointDefaults,
decorations):cache[methodName]=octokit.request.defaults(endpointDefaults),cache[methodName]}};function endpointsToMethods(octokit){const newMethods={};for(const scope of endpointMethodsMap.keys())newMethods[scope]=
new Proxy({octokit,scope,cache:{}},handler);return newMethods}function decorate(octokit,scope,methodName,defaults,decorations){const requestWithDefaults=octokit.request.defaults(defaults);function withDecorations(...args){
let options2=requestWithDefaults.endpoint.merge(...args);if(decorations.mapToData)return options2=Object.assign({},options2,{data:options2[decorations.mapToData],[decorations.mapToData]:void 0}),requestWithDefaults(
options2);if(decorations.renamed){const[newScope,newMethodName]=decorations.renamed;octokit.log.warn(`octokit.${scope}.${methodName}() has been renamed to octokit.${newScope}.${newMethodName}()`)}if(decorations.
deprecated&&octokit.log.warn(decorations.deprecated),decorations.renamedParameters){const options22=requestWithDefaults.endpoint.merge(...args);for(const[name,alias]of Object.entries(decorations.renamedParameters))
name in options22&&(octokit.log.warn(`"${name}" parameter is deprecated for "octokit.${scope}.${methodName}()". Use "${alias}" instead`),alias in options22||(options22[alias]=options22[name]),delete options22[name]);
return requestWithDefaults(options22)}return requestWithDefaults(...args)}return Object.assign(withDecorations,requestWithDefaults)}function restEndpointMethods(octokit){return{rest:endpointsToMethods(
octokit)}}restEndpointMethods.VERSION=VERSION7;function legacyRestEndpointMethods(octokit){const api=endpointsToMethods(octokit);return{...api,rest:api}}legacyRestEndpointMethods.VERSION=VERSION7;var import_light=(0,import_runtime.__toESM)(
require_light(),1),VERSION8="0.0.0-development";function isRequestError(error){return error.request!==void 0}async function errorRequest(state,octokit,error,options2){if(!isRequestError(error)||!error?.
request.request)throw error;if(error.status>=400&&!state.doNotRetry.includes(error.status)){const retries=options2.request.retries!=null?options2.request.retries:state.retries,retryAfter=Math.pow((options2.
request.retryCount||0)+1,2);throw octokit.retry.retryRequest(error,retries,retryAfter)}throw error}async function wrapRequest(state,octokit,request2,options2){const limiter=new import_light.default;return limiter.
on("failed",function(error,info){const maxRetries=~~error.request.request?.retries,after=~~error.request.request?.retryAfter;if(options2.request.retryCount=info.retryCount+1,maxRetries>info.retryCount)
return after*state.retryAfterBaseValue}),limiter.schedule(requestWithGraphqlErrorHandling.bind(null,state,octokit,request2),options2)}async function requestWithGraphqlErrorHandling(state,octokit,request2,options2){
const response=await request2(options2);if(response.data&&response.data.errors&&response.data.errors.length>0&&/Something went wrong while executing your query/.test(response.data.errors[0].message)){
const error=new RequestError(response.data.errors[0].message,500,{request:options2,response});return errorRequest(state,octokit,error,options2)}return response}function retry(octokit,octokitOptions){const state=Object.
assign({enabled:!0,retryAfterBaseValue:1e3,doNotRetry:[400,401,403,404,410,422,451],retries:3},octokitOptions.retry),retryPlugin={retry:{retryRequest:(error,retries,retryAfter)=>(error.request.request=
Object.assign({},error.request.request,{retries,retryAfter}),error)}};return state.enabled&&(octokit.hook.error("request",errorRequest.bind(null,state,retryPlugin)),octokit.hook.wrap("request",wrapRequest.
bind(null,state,retryPlugin))),retryPlugin}retry.VERSION=VERSION8;var import_light2=(0,import_runtime.__toESM)(require_light(),1),VERSION9="0.0.0-development",noop3=()=>Promise.resolve();function wrapRequest2(state,request2,options2){
return state.retryLimiter.schedule(doRequest,state,request2,options2)}async function doRequest(state,request2,options2){const{pathname}=new URL(options2.url,"http://github.test"),isAuth=isAuthRequest(
options2.method,pathname),isWrite2=!isAuth&&options2.method!=="GET"&&options2.method!=="HEAD",isSearch=options2.method==="GET"&&pathname.startsWith("/search/"),isGraphQL=pathname.startsWith("/graphql"),
jobOptions=~~request2.retryCount>0?{priority:0,weight:0}:{};state.clustering&&(jobOptions.expiration=1e3*60),(isWrite2||isGraphQL)&&await state.write.key(state.id).schedule(jobOptions,noop3),isWrite2&&
state.triggersNotification(pathname)&&await state.notifications.key(state.id).schedule(jobOptions,noop3),isSearch&&await state.search.key(state.id).schedule(jobOptions,noop3);const req=(isAuth?state.auth:
state.global).key(state.id).schedule(jobOptions,request2,options2);if(isGraphQL){const res=await req;if(res.data.errors!=null&&res.data.errors.some(error=>error.type==="RATE_LIMITED"))throw Object.assign(
new Error("GraphQL Rate Limit Exceeded"),{response:res,data:res.data})}return req}function isAuthRequest(method,pathname){return method==="PATCH"&&/^\/applications\/[^/]+\/token\/scoped$/.test(pathname)||
method==="POST"&&(/^\/applications\/[^/]+\/token$/.test(pathname)||/^\/app\/installations\/[^/]+\/access_tokens$/.test(pathname)||pathname==="/login/oauth/access_token")}var triggers_notification_paths_default=[
"/orgs/{org}/invitations","/orgs/{org}/invitations/{invitation_id}","/orgs/{org}/teams/{team_slug}/discussions","/orgs/{org}/teams/{team_slug}/discussions/{discussion_number}/comments","/repos/{owner}\
/{repo}/collaborators/{username}","/repos/{owner}/{repo}/commits/{commit_sha}/comments","/repos/{owner}/{repo}/issues","/repos/{owner}/{repo}/issues/{issue_number}/comments","/repos/{owner}/{repo}/iss\
ues/{issue_number}/sub_issue","/repos/{owner}/{repo}/issues/{issue_number}/sub_issues/priority","/repos/{owner}/{repo}/pulls","/repos/{owner}/{repo}/pulls/{pull_number}/comments","/repos/{owner}/{repo\
}/pulls/{pull_number}/comments/{comment_id}/replies","/repos/{owner}/{repo}/pulls/{pull_number}/merge","/repos/{owner}/{repo}/pulls/{pull_number}/requested_reviewers","/repos/{owner}/{repo}/pulls/{pul\
l_number}/reviews","/repos/{owner}/{repo}/releases","/teams/{team_id}/discussions","/teams/{team_id}/discussions/{discussion_number}/comments"];function routeMatcher(paths){const regex2=`^(?:${paths.map(
path=>path.split("/").map(c=>c.startsWith("{")?"(?:.+?)":c).join("/")).map(r=>`(?:${r})`).join("|")})[^/]*$`;return new RegExp(regex2,"i")}var regex=routeMatcher(triggers_notification_paths_default),triggersNotification=regex.
test.bind(regex),groups={},createGroups=function(Bottleneck3,common){groups.global=new Bottleneck3.Group({id:"octokit-global",maxConcurrent:10,...common}),groups.auth=new Bottleneck3.Group({id:"octoki\
t-auth",maxConcurrent:1,...common}),groups.search=new Bottleneck3.Group({id:"octokit-search",maxConcurrent:1,minTime:2e3,...common}),groups.write=new Bottleneck3.Group({id:"octokit-write",maxConcurrent:1,
minTime:1e3,...common}),groups.notifications=new Bottleneck3.Group({id:"octokit-notifications",maxConcurrent:1,minTime:3e3,...common})};function throttling(octokit,octokitOptions){const{enabled=!0,Bottleneck:Bottleneck3=import_light2.
default,id="no-id",timeout=1e3*60*2,connection}=octokitOptions.throttle||{};if(!enabled)return{};const common={timeout};typeof connection<"u"&&(common.connection=connection);const state=Object.assign(
{clustering:connection!=null,triggersNotification,fallbackSecondaryRateRetryAfter:60,retryAfterBaseValue:1e3,id},octokitOptions.throttle);if(typeof state.onSecondaryRateLimit!="function"||typeof state.
onRateLimit!="function")throw new Error(`octokit/plugin-throttling error:
        You must pass the onSecondaryRateLimit and onRateLimit error handlers.
        See https://octokit.github.io/rest.js/#throttling

        const octokit = new Octokit({
          throttle: {
            onSecondaryRateLimit: (retryAfter, options) => {/* ... */},
            onRateLimit: (retryAfter, options) => {/* ... */}
          }
        })
    `);let initialized=!1;const initializeBottleneck=()=>{if(initialized)return;initialized=!0,groups.global==null&&createGroups(Bottleneck3,common),state.global=state.global??groups.global,state.auth=
state.auth??groups.auth,state.search=state.search??groups.search,state.write=state.write??groups.write,state.notifications=state.notifications??groups.notifications,state.retryLimiter=state.retryLimiter??
new Bottleneck3;const events={},emitter=new Bottleneck3.Events(events);events.on("secondary-limit",state.onSecondaryRateLimit),events.on("rate-limit",state.onRateLimit),events.on("error",e=>octokit.log.
warn("Error in throttling-plugin limit handler",e)),state.retryLimiter.on("failed",async function(error,info){const[state2,request2,options2]=info.args,{pathname}=new URL(options2.url,"http://github.t\
est");if(!(pathname.startsWith("/graphql")&&error.status!==401||error.status===403||error.status===429))return;const retryCount=~~request2.retryCount;request2.retryCount=retryCount,options2.request.retryCount=
retryCount;const{wantRetry,retryAfter=0}=await(async function(){if(/\bsecondary rate\b/i.test(error.message)){const retryAfter2=Number(error.response.headers["retry-after"])||state2.fallbackSecondaryRateRetryAfter;
return{wantRetry:await emitter.trigger("secondary-limit",retryAfter2,options2,octokit,retryCount),retryAfter:retryAfter2}}if(error.response.headers!=null&&error.response.headers["x-ratelimit-remaining"]===
"0"||(error.response.data?.errors??[]).some(error2=>error2.type==="RATE_LIMITED")){const rateLimitReset=new Date(~~error.response.headers["x-ratelimit-reset"]*1e3).getTime(),retryAfter2=Math.max(Math.
ceil((rateLimitReset-Date.now())/1e3)+1,0);return{wantRetry:await emitter.trigger("rate-limit",retryAfter2,options2,octokit,retryCount),retryAfter:retryAfter2}}return{}})();if(wantRetry)return request2.
retryCount++,retryAfter*state2.retryAfterBaseValue})};return octokit.hook.wrap("request",(request2,options2)=>(initializeBottleneck(),wrapRequest2(state,request2,options2))),{}}throttling.VERSION=VERSION9,
throttling.triggersNotification=triggersNotification;function oauthAuthorizationUrl(options2){const clientType=options2.clientType||"oauth-app",baseUrl=options2.baseUrl||"https://github.com",result={clientType,
allowSignup:options2.allowSignup!==!1,clientId:options2.clientId,login:options2.login||null,redirectUrl:options2.redirectUrl||null,state:options2.state||Math.random().toString(36).substr(2),url:""};if(clientType===
"oauth-app"){const scopes="scopes"in options2?options2.scopes:[];result.scopes=typeof scopes=="string"?scopes.split(/[,\s]+/).filter(Boolean):scopes}return result.url=urlBuilderAuthorize(`${baseUrl}/l\
ogin/oauth/authorize`,result),result}function urlBuilderAuthorize(base,options2){const map={allowSignup:"allow_signup",clientId:"client_id",login:"login",redirectUrl:"redirect_uri",scopes:"scope",state:"\
state"};let url=base;return Object.keys(map).filter(k=>options2[k]!==null).filter(k=>k!=="scopes"?!0:options2.clientType==="github-app"?!1:!Array.isArray(options2[k])||options2[k].length>0).map(key=>[
map[key],`${options2[key]}`]).forEach(([key,value],index)=>{url+=index===0?"?":"&",url+=`${key}=${encodeURIComponent(value)}`}),url}function requestToOAuthBaseUrl(request2){const endpointDefaults=request2.
endpoint.DEFAULTS;return/^https:\/\/(api\.)?github\.com$/.test(endpointDefaults.baseUrl)?"https://github.com":/^https:\/\/api\..*\.ghe\.com$/.test(endpointDefaults.baseUrl)?endpointDefaults.baseUrl.replace(
"api.",""):endpointDefaults.baseUrl.replace("/api/v3","")}async function oauthRequest(request2,route,parameters){const withOAuthParameters={baseUrl:requestToOAuthBaseUrl(request2),headers:{accept:"app\
lication/json"},...parameters},response=await request2(route,withOAuthParameters);if("error"in response.data){const error=new RequestError(`${response.data.error_description} (${response.data.error}, ${response.
data.error_uri})`,400,{request:request2.endpoint.merge(route,withOAuthParameters)});throw error.response=response,error}return response}function getWebFlowAuthorizationUrl({request:request2=request,...options2}){
const baseUrl=requestToOAuthBaseUrl(request2);return oauthAuthorizationUrl({...options2,baseUrl})}async function exchangeWebFlowCode(options2){const request2=options2.request||request,response=await oauthRequest(
request2,"POST /login/oauth/access_token",{client_id:options2.clientId,client_secret:options2.clientSecret,code:options2.code,redirect_uri:options2.redirectUrl}),authentication={clientType:options2.clientType,
clientId:options2.clientId,clientSecret:options2.clientSecret,token:response.data.access_token,scopes:response.data.scope.split(/\s+/).filter(Boolean)};if(options2.clientType==="github-app"){if("refre\
sh_token"in response.data){const apiTimeInMs=new Date(response.headers.date).getTime();authentication.refreshToken=response.data.refresh_token,authentication.expiresAt=toTimestamp(apiTimeInMs,response.
data.expires_in),authentication.refreshTokenExpiresAt=toTimestamp(apiTimeInMs,response.data.refresh_token_expires_in)}delete authentication.scopes}return{...response,authentication}}function toTimestamp(apiTimeInMs,expirationInSeconds){
return new Date(apiTimeInMs+expirationInSeconds*1e3).toISOString()}async function createDeviceCode(options2){const request2=options2.request||request,parameters={client_id:options2.clientId};return"sc\
opes"in options2&&Array.isArray(options2.scopes)&&(parameters.scope=options2.scopes.join(" ")),oauthRequest(request2,"POST /login/device/code",parameters)}async function exchangeDeviceCode(options2){const request2=options2.
request||request,response=await oauthRequest(request2,"POST /login/oauth/access_token",{client_id:options2.clientId,device_code:options2.code,grant_type:"urn:ietf:params:oauth:grant-type:device_code"}),
authentication={clientType:options2.clientType,clientId:options2.clientId,token:response.data.access_token,scopes:response.data.scope.split(/\s+/).filter(Boolean)};if("clientSecret"in options2&&(authentication.
clientSecret=options2.clientSecret),options2.clientType==="github-app"){if("refresh_token"in response.data){const apiTimeInMs=new Date(response.headers.date).getTime();authentication.refreshToken=response.
data.refresh_token,authentication.expiresAt=toTimestamp2(apiTimeInMs,response.data.expires_in),authentication.refreshTokenExpiresAt=toTimestamp2(apiTimeInMs,response.data.refresh_token_expires_in)}delete authentication.
scopes}return{...response,authentication}}function toTimestamp2(apiTimeInMs,expirationInSeconds){return new Date(apiTimeInMs+expirationInSeconds*1e3).toISOString()}async function checkToken(options2){
const response=await(options2.request||request)("POST /applications/{client_id}/token",{headers:{authorization:`basic ${btoa(`${options2.clientId}:${options2.clientSecret}`)}`},client_id:options2.clientId,
access_token:options2.token}),authentication={clientType:options2.clientType,clientId:options2.clientId,clientSecret:options2.clientSecret,token:options2.token,scopes:response.data.scopes};return response.
data.expires_at&&(authentication.expiresAt=response.data.expires_at),options2.clientType==="github-app"&&delete authentication.scopes,{...response,authentication}}async function refreshToken(options2){
const request2=options2.request||request,response=await oauthRequest(request2,"POST /login/oauth/access_token",{client_id:options2.clientId,client_secret:options2.clientSecret,grant_type:"refresh_toke\
n",refresh_token:options2.refreshToken}),apiTimeInMs=new Date(response.headers.date).getTime(),authentication={clientType:"github-app",clientId:options2.clientId,clientSecret:options2.clientSecret,token:response.
data.access_token,refreshToken:response.data.refresh_token,expiresAt:toTimestamp3(apiTimeInMs,response.data.expires_in),refreshTokenExpiresAt:toTimestamp3(apiTimeInMs,response.data.refresh_token_expires_in)};
return{...response,authentication}}function toTimestamp3(apiTimeInMs,expirationInSeconds){return new Date(apiTimeInMs+expirationInSeconds*1e3).toISOString()}async function scopeToken(options2){const{request:optionsRequest,
clientType,clientId,clientSecret,token,...requestOptions}=options2,response=await(options2.request||request)("POST /applications/{client_id}/token/scoped",{headers:{authorization:`basic ${btoa(`${clientId}\
:${clientSecret}`)}`},client_id:clientId,access_token:token,...requestOptions}),authentication=Object.assign({clientType,clientId,clientSecret,token:response.data.token},response.data.expires_at?{expiresAt:response.
data.expires_at}:{});return{...response,authentication}}async function resetToken(options2){const request2=options2.request||request,auth7=btoa(`${options2.clientId}:${options2.clientSecret}`),response=await request2(
"PATCH /applications/{client_id}/token",{headers:{authorization:`basic ${auth7}`},client_id:options2.clientId,access_token:options2.token}),authentication={clientType:options2.clientType,clientId:options2.
clientId,clientSecret:options2.clientSecret,token:response.data.token,scopes:response.data.scopes};return response.data.expires_at&&(authentication.expiresAt=response.data.expires_at),options2.clientType===
"github-app"&&delete authentication.scopes,{...response,authentication}}async function deleteToken(options2){const request2=options2.request||request,auth7=btoa(`${options2.clientId}:${options2.clientSecret}`);
return request2("DELETE /applications/{client_id}/token",{headers:{authorization:`basic ${auth7}`},client_id:options2.clientId,access_token:options2.token})}async function deleteAuthorization(options2){
const request2=options2.request||request,auth7=btoa(`${options2.clientId}:${options2.clientSecret}`);return request2("DELETE /applications/{client_id}/grant",{headers:{authorization:`basic ${auth7}`},
client_id:options2.clientId,access_token:options2.token})}async function getOAuthAccessToken(state,options2){const cachedAuthentication=getCachedAuthentication(state,options2.auth);if(cachedAuthentication)
return cachedAuthentication;const{data:verification}=await createDeviceCode({clientType:state.clientType,clientId:state.clientId,request:options2.request||state.request,scopes:options2.auth.scopes||state.
scopes});await state.onVerification(verification);const authentication=await waitForAccessToken(options2.request||state.request,state.clientId,state.clientType,verification);return state.authentication=
authentication,authentication}function getCachedAuthentication(state,auth22){if(auth22.refresh===!0||!state.authentication)return!1;if(state.clientType==="github-app")return state.authentication;const authentication=state.
authentication,newScope=("scopes"in auth22&&auth22.scopes||state.scopes).join(" "),currentScope=authentication.scopes.join(" ");return newScope===currentScope?authentication:!1}async function wait(seconds){
await new Promise(resolve=>setTimeout(resolve,seconds*1e3))}async function waitForAccessToken(request2,clientId,clientType,verification){try{const options2={clientId,request:request2,code:verification.
device_code},{authentication}=clientType==="oauth-app"?await exchangeDeviceCode({...options2,clientType:"oauth-app"}):await exchangeDeviceCode({...options2,clientType:"github-app"});return{type:"token",
tokenType:"oauth",...authentication}}catch(error){if(!error.response)throw error;const errorType=error.response.data.error;if(errorType==="authorization_pending")return await wait(verification.interval),
waitForAccessToken(request2,clientId,clientType,verification);if(errorType==="slow_down")return await wait(verification.interval+7),waitForAccessToken(request2,clientId,clientType,verification);throw error}}
async function auth2(state,authOptions){return getOAuthAccessToken(state,{auth:authOptions})}async function hook2(state,request2,route,parameters){let endpoint2=request2.endpoint.merge(route,parameters);
if(/\/login\/(oauth\/access_token|device\/code)$/.test(endpoint2.url))return request2(endpoint2);const{token}=await getOAuthAccessToken(state,{request:request2,auth:{type:"oauth"}});return endpoint2.headers.
authorization=`token ${token}`,request2(endpoint2)}var VERSION10="0.0.0-development";function createOAuthDeviceAuth(options2){const requestWithDefaults=options2.request||request.defaults({headers:{"us\
er-agent":`octokit-auth-oauth-device.js/${VERSION10} ${getUserAgent()}`}}),{request:request2=requestWithDefaults,...otherOptions}=options2,state=options2.clientType==="github-app"?{...otherOptions,clientType:"\
github-app",request:request2}:{...otherOptions,clientType:"oauth-app",request:request2,scopes:options2.scopes||[]};if(!options2.clientId)throw new Error('[@octokit/auth-oauth-device] "clientId" option\
 must be set (https://github.com/octokit/auth-oauth-device.js#usage)');if(!options2.onVerification)throw new Error('[@octokit/auth-oauth-device] "onVerification" option must be a function (https://git\
hub.com/octokit/auth-oauth-device.js#usage)');return Object.assign(auth2.bind(null,state),{hook:hook2.bind(null,state)})}var VERSION11="0.0.0-development";async function getAuthentication(state){if("c\
ode"in state.strategyOptions){const{authentication}=await exchangeWebFlowCode({clientId:state.clientId,clientSecret:state.clientSecret,clientType:state.clientType,onTokenCreated:state.onTokenCreated,...state.
strategyOptions,request:state.request});return{type:"token",tokenType:"oauth",...authentication}}if("onVerification"in state.strategyOptions){const authentication=await createOAuthDeviceAuth({clientType:state.
clientType,clientId:state.clientId,onTokenCreated:state.onTokenCreated,...state.strategyOptions,request:state.request})({type:"oauth"});return{clientSecret:state.clientSecret,...authentication}}if("to\
ken"in state.strategyOptions)return{type:"token",tokenType:"oauth",clientId:state.clientId,clientSecret:state.clientSecret,clientType:state.clientType,onTokenCreated:state.onTokenCreated,...state.strategyOptions};
throw new Error("[@octokit/auth-oauth-user] Invalid strategy options")}async function auth3(state,options2={}){if(state.authentication||(state.authentication=state.clientType==="oauth-app"?await getAuthentication(
state):await getAuthentication(state)),state.authentication.invalid)throw new Error("[@octokit/auth-oauth-user] Token is invalid");const currentAuthentication=state.authentication;if("expiresAt"in currentAuthentication&&
(options2.type==="refresh"||new Date(currentAuthentication.expiresAt)<new Date)){const{authentication}=await refreshToken({clientType:"github-app",clientId:state.clientId,clientSecret:state.clientSecret,
refreshToken:currentAuthentication.refreshToken,request:state.request});state.authentication={tokenType:"oauth",type:"token",...authentication}}if(options2.type==="refresh"){if(state.clientType==="oau\
th-app")throw new Error("[@octokit/auth-oauth-user] OAuth Apps do not support expiring tokens");if(!currentAuthentication.hasOwnProperty("expiresAt"))throw new Error("[@octokit/auth-oauth-user] Refres\
h token missing");await state.onTokenCreated?.(state.authentication,{type:options2.type})}if(options2.type==="check"||options2.type==="reset"){const method=options2.type==="check"?checkToken:resetToken;
try{const{authentication}=await method({clientType:state.clientType,clientId:state.clientId,clientSecret:state.clientSecret,token:state.authentication.token,request:state.request});return state.authentication=
{tokenType:"oauth",type:"token",...authentication},options2.type==="reset"&&await state.onTokenCreated?.(state.authentication,{type:options2.type}),state.authentication}catch(error){throw error.status===
404&&(error.message="[@octokit/auth-oauth-user] Token is invalid",state.authentication.invalid=!0),error}}if(options2.type==="delete"||options2.type==="deleteAuthorization"){const method=options2.type===
"delete"?deleteToken:deleteAuthorization;try{await method({clientType:state.clientType,clientId:state.clientId,clientSecret:state.clientSecret,token:state.authentication.token,request:state.request})}catch(error){
if(error.status!==404)throw error}return state.authentication.invalid=!0,state.authentication}return state.authentication}var ROUTES_REQUIRING_BASIC_AUTH=/\/applications\/[^/]+\/(token|grant)s?/;function requiresBasicAuth(url){
return url&&ROUTES_REQUIRING_BASIC_AUTH.test(url)}async function hook3(state,request2,route,parameters={}){const endpoint2=request2.endpoint.merge(route,parameters);if(/\/login\/(oauth\/access_token|device\/code)$/.
test(endpoint2.url))return request2(endpoint2);if(requiresBasicAuth(endpoint2.url)){const credentials=btoa(`${state.clientId}:${state.clientSecret}`);return endpoint2.headers.authorization=`basic ${credentials}`,
request2(endpoint2)}const{token}=state.clientType==="oauth-app"?await auth3({...state,request:request2}):await auth3({...state,request:request2});return endpoint2.headers.authorization="token "+token,
request2(endpoint2)}function createOAuthUserAuth({clientId,clientSecret,clientType="oauth-app",request:request2=request.defaults({headers:{"user-agent":`octokit-auth-oauth-app.js/${VERSION11} ${getUserAgent()}`}}),
onTokenCreated,...strategyOptions}){const state=Object.assign({clientType,clientId,clientSecret,onTokenCreated,strategyOptions,request:request2});return Object.assign(auth3.bind(null,state),{hook:hook3.
bind(null,state)})}createOAuthUserAuth.VERSION=VERSION11;async function auth4(state,authOptions){if(authOptions.type==="oauth-app")return{type:"oauth-app",clientId:state.clientId,clientSecret:state.clientSecret,
clientType:state.clientType,headers:{authorization:`basic ${btoa(`${state.clientId}:${state.clientSecret}`)}`}};if("factory"in authOptions){const{type,...options2}={...authOptions,...state};return authOptions.
factory(options2)}const common={clientId:state.clientId,clientSecret:state.clientSecret,request:state.request,...authOptions};return(state.clientType==="oauth-app"?await createOAuthUserAuth({...common,
clientType:state.clientType}):await createOAuthUserAuth({...common,clientType:state.clientType}))()}async function hook4(state,request2,route,parameters){let endpoint2=request2.endpoint.merge(route,parameters);
if(/\/login\/(oauth\/access_token|device\/code)$/.test(endpoint2.url))return request2(endpoint2);if(state.clientType==="github-app"&&!requiresBasicAuth(endpoint2.url))throw new Error(`[@octokit/auth-o\
auth-app] GitHub Apps cannot use their client ID/secret for basic authentication for endpoints other than "/applications/{client_id}/**". "${endpoint2.method} ${endpoint2.url}" is not supported.`);const credentials=btoa(
`${state.clientId}:${state.clientSecret}`);endpoint2.headers.authorization=`basic ${credentials}`;try{return await request2(endpoint2)}catch(error){throw error.status!==401||(error.message=`[@octokit/\
auth-oauth-app] "${endpoint2.method} ${endpoint2.url}" does not support clientId/clientSecret basic authentication.`),error}}var VERSION12="0.0.0-development";function createOAuthAppAuth(options2){const state=Object.
assign({request:request.defaults({headers:{"user-agent":`octokit-auth-oauth-app.js/${VERSION12} ${getUserAgent()}`}}),clientType:"oauth-app"},options2);return Object.assign(auth4.bind(null,state),{hook:hook4.
bind(null,state)})}function isPkcs1(privateKey){return privateKey.includes("-----BEGIN RSA PRIVATE KEY-----")}function isOpenSsh(privateKey){return privateKey.includes("-----BEGIN OPENSSH PRIVATE KEY-\
----")}function string2ArrayBuffer(str){const buf=new ArrayBuffer(str.length),bufView=new Uint8Array(buf);for(let i=0,strLen=str.length;i<strLen;i++)bufView[i]=str.charCodeAt(i);return buf}function getDERfromPEM(pem){
const pemB64=pem.trim().split(`
`).slice(1,-1).join(""),decoded=atob(pemB64);return string2ArrayBuffer(decoded)}function getEncodedMessage(header,payload){return`${base64encodeJSON(header)}.${base64encodeJSON(payload)}`}function base64encode(buffer){
for(var binary="",bytes=new Uint8Array(buffer),len=bytes.byteLength,i=0;i<len;i++)binary+=String.fromCharCode(bytes[i]);return fromBase64(btoa(binary))}function fromBase64(base64){return base64.replace(
/=/g,"").replace(/\+/g,"-").replace(/\//g,"_")}function base64encodeJSON(obj){return fromBase64(btoa(JSON.stringify(obj)))}function convertPrivateKey(privateKey){return isPkcs1(privateKey)?(0,import_node_crypto2.createPrivateKey)(
privateKey).export({type:"pkcs8",format:"pem"}):privateKey}async function getToken({privateKey,payload}){const convertedPrivateKey=convertPrivateKey(privateKey);if(isPkcs1(convertedPrivateKey))throw new Error(
"[universal-github-app-jwt] Private Key is in PKCS#1 format, but only PKCS#8 is supported. See https://github.com/gr2m/universal-github-app-jwt#private-key-formats");if(isOpenSsh(convertedPrivateKey))
throw new Error("[universal-github-app-jwt] Private Key is in OpenSSH format, but only PKCS#8 is supported. See https://github.com/gr2m/universal-github-app-jwt#private-key-formats");const algorithm={
name:"RSASSA-PKCS1-v1_5",hash:{name:"SHA-256"}},header={alg:"RS256",typ:"JWT"},privateKeyDER=getDERfromPEM(convertedPrivateKey),importedKey=await import_node_crypto.subtle.importKey("pkcs8",privateKeyDER,
algorithm,!1,["sign"]),encodedMessage=getEncodedMessage(header,payload),encodedMessageArrBuf=string2ArrayBuffer(encodedMessage),signatureArrBuf=await import_node_crypto.subtle.sign(algorithm.name,importedKey,
encodedMessageArrBuf),encodedSignature=base64encode(signatureArrBuf);return`${encodedMessage}.${encodedSignature}`}async function githubAppJwt({id,privateKey,now=Math.floor(Date.now()/1e3)}){const privateKeyWithNewlines=privateKey.
replace(/\\n/g,`
`),nowWithSafetyMargin=now-30,expiration=nowWithSafetyMargin+600,token=await getToken({privateKey:privateKeyWithNewlines,payload:{iat:nowWithSafetyMargin,exp:expiration,iss:id}});return{appId:id,expiration,
token}}function validateCacheParams(max,ttlInMsecs){if(typeof max!="number"||!Number.isInteger(max)||max<0)throw new Error("Invalid max value");if(typeof ttlInMsecs!="number"||!Number.isInteger(ttlInMsecs)||
ttlInMsecs<0)throw new Error("Invalid ttl value")}var LruObject=class{constructor(max=1e3,ttlInMsecs=0){validateCacheParams(max,ttlInMsecs),this.first=null,this.items=Object.create(null),this.last=null,
this.size=0,this.max=max,this.ttl=ttlInMsecs}bumpLru(item){if(this.last===item)return;const last=this.last,next=item.next,prev=item.prev;this.first===item&&(this.first=next),item.next=null,item.prev=last,
last.next=item,prev!==null&&(prev.next=next),next!==null&&(next.prev=prev),this.last=item}clear(){this.items=Object.create(null),this.first=null,this.last=null,this.size=0}delete(key){const item=this.
items[key];item!==void 0&&(delete this.items[key],this.size--,item.prev!==null&&(item.prev.next=item.next),item.next!==null&&(item.next.prev=item.prev),this.first===item&&(this.first=item.next),this.last===
item&&(this.last=item.prev))}deleteMany(keys){for(var i=0;i<keys.length;i++)this.delete(keys[i])}evict(){if(this.size>0){const item=this.first;delete this.items[item.key],--this.size===0?(this.first=null,
this.last=null):(this.first=item.next,this.first.prev=null)}}expiresAt(key){const item=this.items[key];if(item!==void 0)return item.expiry}get(key){const item=this.items[key];if(item!==void 0){if(this.
ttl>0&&item.expiry<=Date.now()){this.delete(key);return}return this.bumpLru(item),item.value}}getMany(keys){const result=new Array(keys.length);for(var i=0;i<keys.length;i++)result[i]=this.get(keys[i]);
return result}keys(){return Object.keys(this.items)}set(key,value){const existing=this.items[key];if(existing!==void 0){existing.value=value,existing.expiry=this.ttl>0?Date.now()+this.ttl:this.ttl,this.
bumpLru(existing);return}this.max>0&&this.size>=this.max&&this.evict();const item={expiry:this.ttl>0?Date.now()+this.ttl:this.ttl,key,prev:this.last,next:null,value};this.items[key]=item,++this.size===
1?this.first=item:this.last.next=item,this.last=item}};async function getAppAuthentication({appId,privateKey,timeDifference,createJwt}){try{if(createJwt){const{jwt,expiresAt}=await createJwt(appId,timeDifference);
return{type:"app",token:jwt,appId,expiresAt}}const authOptions={id:appId,privateKey};timeDifference&&Object.assign(authOptions,{now:Math.floor(Date.now()/1e3)+timeDifference});const appAuthentication=await githubAppJwt(
authOptions);return{type:"app",token:appAuthentication.token,appId:appAuthentication.appId,expiresAt:new Date(appAuthentication.expiration*1e3).toISOString()}}catch(error){throw privateKey==="-----BEG\
IN RSA PRIVATE KEY-----"?new Error("The 'privateKey` option contains only the first line '-----BEGIN RSA PRIVATE KEY-----'. If you are setting it using a `.env` file, make sure it is set on a single l\
ine with newlines replaced by '\n'"):error}}function getCache(){return new LruObject(15e3,1e3*60*59)}async function get2(cache,options2){const cacheKey=optionsToCacheKey(options2),result=await cache.get(
cacheKey);if(!result)return;const[token,createdAt,expiresAt,repositorySelection,permissionsString,singleFileName]=result.split("|"),permissions=options2.permissions||permissionsString.split(/,/).reduce(
(permissions2,string2)=>(/!$/.test(string2)?permissions2[string2.slice(0,-1)]="write":permissions2[string2]="read",permissions2),{});return{token,createdAt,expiresAt,permissions,repositoryIds:options2.
repositoryIds,repositoryNames:options2.repositoryNames,singleFileName,repositorySelection}}async function set2(cache,options2,data){const key=optionsToCacheKey(options2),permissionsString=options2.permissions?
"":Object.keys(data.permissions).map(name=>`${name}${data.permissions[name]==="write"?"!":""}`).join(","),value=[data.token,data.createdAt,data.expiresAt,data.repositorySelection,permissionsString,data.
singleFileName].join("|");await cache.set(key,value)}function optionsToCacheKey({installationId,permissions={},repositoryIds=[],repositoryNames=[]}){const permissionsString=Object.keys(permissions).sort().
map(name=>permissions[name]==="read"?name:`${name}!`).join(","),repositoryIdsString=repositoryIds.sort().join(","),repositoryNamesString=repositoryNames.join(",");return[installationId,repositoryIdsString,
repositoryNamesString,permissionsString].filter(Boolean).join("|")}function toTokenAuthentication({installationId,token,createdAt,expiresAt,repositorySelection,permissions,repositoryIds,repositoryNames,
singleFileName}){return Object.assign({type:"token",tokenType:"installation",token,installationId,permissions,createdAt,expiresAt,repositorySelection},repositoryIds?{repositoryIds}:null,repositoryNames?
{repositoryNames}:null,singleFileName?{singleFileName}:null)}async function getInstallationAuthentication(state,options2,customRequest){const installationId=Number(options2.installationId||state.installationId);
if(!installationId)throw new Error("[@octokit/auth-app] installationId option is required for installation authentication.");if(options2.factory){const{type,factory,oauthApp,...factoryAuthOptions}={...state,
...options2};return factory(factoryAuthOptions)}const request2=customRequest||state.request;return getInstallationAuthenticationConcurrently(state,{...options2,installationId},request2)}var pendingPromises=new Map;
function getInstallationAuthenticationConcurrently(state,options2,request2){const cacheKey=optionsToCacheKey(options2);if(pendingPromises.has(cacheKey))return pendingPromises.get(cacheKey);const promise=getInstallationAuthenticationImpl(
state,options2,request2).finally(()=>pendingPromises.delete(cacheKey));return pendingPromises.set(cacheKey,promise),promise}async function getInstallationAuthenticationImpl(state,options2,request2){if(!options2.
refresh){const result=await get2(state.cache,options2);if(result){const{token:token2,createdAt:createdAt2,expiresAt:expiresAt2,permissions:permissions2,repositoryIds:repositoryIds2,repositoryNames:repositoryNames2,
singleFileName:singleFileName2,repositorySelection:repositorySelection2}=result;return toTokenAuthentication({installationId:options2.installationId,token:token2,createdAt:createdAt2,expiresAt:expiresAt2,
permissions:permissions2,repositorySelection:repositorySelection2,repositoryIds:repositoryIds2,repositoryNames:repositoryNames2,singleFileName:singleFileName2})}}const appAuthentication=await getAppAuthentication(
state),payload={installation_id:options2.installationId,mediaType:{previews:["machine-man"]},headers:{authorization:`bearer ${appAuthentication.token}`}};options2.repositoryIds&&Object.assign(payload,
{repository_ids:options2.repositoryIds}),options2.repositoryNames&&Object.assign(payload,{repositories:options2.repositoryNames}),options2.permissions&&Object.assign(payload,{permissions:options2.permissions});
const{data:{token,expires_at:expiresAt,repositories,permissions:permissionsOptional,repository_selection:repositorySelectionOptional,single_file:singleFileName}}=await request2("POST /app/installation\
s/{installation_id}/access_tokens",payload),permissions=permissionsOptional||{},repositorySelection=repositorySelectionOptional||"all",repositoryIds=repositories?repositories.map(r=>r.id):void 0,repositoryNames=repositories?
repositories.map(repo=>repo.name):void 0,createdAt=new Date().toISOString(),cacheOptions={token,createdAt,expiresAt,repositorySelection,permissions,repositoryIds,repositoryNames};singleFileName&&Object.
assign(payload,{singleFileName}),await set2(state.cache,options2,cacheOptions);const cacheData={installationId:options2.installationId,token,createdAt,expiresAt,repositorySelection,permissions,repositoryIds,
repositoryNames};return singleFileName&&Object.assign(cacheData,{singleFileName}),toTokenAuthentication(cacheData)}async function auth5(state,authOptions){switch(authOptions.type){case"app":return getAppAuthentication(
state);case"oauth-app":return state.oauthApp({type:"oauth-app"});case"installation":return getInstallationAuthentication(state,{...authOptions,type:"installation"});case"oauth-user":return state.oauthApp(
authOptions);default:throw new Error(`Invalid auth type: ${authOptions.type}`)}}var PATHS=["/app","/app/hook/config","/app/hook/deliveries","/app/hook/deliveries/{delivery_id}","/app/hook/deliveries/{\
delivery_id}/attempts","/app/installations","/app/installations/{installation_id}","/app/installations/{installation_id}/access_tokens","/app/installations/{installation_id}/suspended","/app/installat\
ion-requests","/marketplace_listing/accounts/{account_id}","/marketplace_listing/plan","/marketplace_listing/plans","/marketplace_listing/plans/{plan_id}/accounts","/marketplace_listing/stubbed/accoun\
ts/{account_id}","/marketplace_listing/stubbed/plan","/marketplace_listing/stubbed/plans","/marketplace_listing/stubbed/plans/{plan_id}/accounts","/orgs/{org}/installation","/repos/{owner}/{repo}/inst\
allation","/users/{username}/installation","/enterprises/{enterprise}/installation"];function routeMatcher2(paths){const regex2=`^(?:${paths.map(p=>p.split("/").map(c=>c.startsWith("{")?"(?:.+?)":c).join(
"/")).map(r=>`(?:${r})`).join("|")})$`;return new RegExp(regex2,"i")}var REGEX=routeMatcher2(PATHS);function requiresAppAuth(url){return!!url&&REGEX.test(url.split("?")[0])}var FIVE_SECONDS_IN_MS=5*1e3;
function isNotTimeSkewError(error){return!(error.message.match(/'Expiration time' claim \('exp'\) is too far in the future/)||error.message.match(/'Expiration time' claim \('exp'\) must be a numeric value representing the future time at which the assertion expires/)||
error.message.match(/'Issued at' claim \('iat'\) must be an Integer representing the time that the assertion was issued/))}async function hook5(state,request2,route,parameters){const endpoint2=request2.
endpoint.merge(route,parameters),url=endpoint2.url;if(/\/login\/oauth\/access_token$/.test(url))return request2(endpoint2);if(requiresAppAuth(url.replace(request2.endpoint.DEFAULTS.baseUrl,""))){const{
token:token2}=await getAppAuthentication(state);endpoint2.headers.authorization=`bearer ${token2}`;let response;try{response=await request2(endpoint2)}catch(error){if(isNotTimeSkewError(error)||typeof error.
response.headers.date>"u")throw error;const diff=Math.floor((Date.parse(error.response.headers.date)-Date.parse(new Date().toString()))/1e3);state.log.warn(error.message),state.log.warn(`[@octokit/aut\
h-app] GitHub API time and system time are different by ${diff} seconds. Retrying request with the difference accounted for.`);const{token:token3}=await getAppAuthentication({...state,timeDifference:diff});
return endpoint2.headers.authorization=`bearer ${token3}`,request2(endpoint2)}return response}if(requiresBasicAuth(url)){const authentication=await state.oauthApp({type:"oauth-app"});return endpoint2.
headers.authorization=authentication.headers.authorization,request2(endpoint2)}const{token,createdAt}=await getInstallationAuthentication(state,{},request2.defaults({baseUrl:endpoint2.baseUrl}));return endpoint2.
headers.authorization=`token ${token}`,sendRequestWithRetries(state,request2,endpoint2,createdAt)}async function sendRequestWithRetries(state,request2,options2,createdAt,retries=0){const timeSinceTokenCreationInMs=+new Date-
+new Date(createdAt);try{return await request2(options2)}catch(error){if(error.status!==401)throw error;if(timeSinceTokenCreationInMs>=FIVE_SECONDS_IN_MS)throw retries>0&&(error.message=`After ${retries}\
 retries within ${timeSinceTokenCreationInMs/1e3}s of creating the installation access token, the response remains 401. At this point, the cause may be an authentication problem or a system outage. Pl\
ease check https://www.githubstatus.com for status information`),error;++retries;const awaitTime=retries*1e3;return state.log.warn(`[@octokit/auth-app] Retrying after 401 response to account for token\
 replication delay (retry: ${retries}, wait: ${awaitTime/1e3}s)`),await new Promise(resolve=>setTimeout(resolve,awaitTime)),sendRequestWithRetries(state,request2,options2,createdAt,retries)}}var VERSION13="\
8.3.1";function createAppAuth(options2){if(!options2.appId)throw new Error("[@octokit/auth-app] appId option is required");if(!options2.privateKey&&!options2.createJwt)throw new Error("[@octokit/auth-\
app] privateKey option is required");if(options2.privateKey&&options2.createJwt)throw new Error("[@octokit/auth-app] privateKey and createJwt options are mutually exclusive");if("installationId"in options2&&
!options2.installationId)throw new Error("[@octokit/auth-app] installationId is set to a falsy value");const log=options2.log||{};typeof log.warn!="function"&&(log.warn=console.warn.bind(console));const request2=options2.
request||request.defaults({headers:{"user-agent":`octokit-auth-app.js/${VERSION13} ${getUserAgent()}`}}),state=Object.assign({request:request2,cache:getCache()},options2,options2.installationId?{installationId:Number(
options2.installationId)}:{},{log,oauthApp:createOAuthAppAuth({clientType:"github-app",clientId:options2.clientId||"",clientSecret:options2.clientSecret||"",request:request2})});return Object.assign(auth5.
bind(null,state),{hook:hook5.bind(null,state)})}async function auth6(reason){return{type:"unauthenticated",reason}}function isRateLimitError(error){return error.status!==403||!error.response?!1:error.
response.headers["x-ratelimit-remaining"]==="0"}var REGEX_ABUSE_LIMIT_MESSAGE=/\babuse\b/i;function isAbuseLimitError(error){return error.status!==403?!1:REGEX_ABUSE_LIMIT_MESSAGE.test(error.message)}
async function hook6(reason,request2,route,parameters){const endpoint2=request2.endpoint.merge(route,parameters);return request2(endpoint2).catch(error=>{throw error.status===404?(error.message=`Not f\
ound. May be due to lack of authentication. Reason: ${reason}`,error):isRateLimitError(error)?(error.message=`API rate limit exceeded. This maybe caused by the lack of authentication. Reason: ${reason}`,
error):isAbuseLimitError(error)?(error.message=`You have triggered an abuse detection mechanism. This maybe caused by the lack of authentication. Reason: ${reason}`,error):error.status===401?(error.message=
`Unauthorized. "${endpoint2.method} ${endpoint2.url}" failed most likely due to lack of authentication. Reason: ${reason}`,error):(error.status>=400&&error.status<500&&(error.message=error.message.replace(
/\.?$/,`. May be caused by lack of authentication (${reason}).`)),error)})}var createUnauthenticatedAuth=function createUnauthenticatedAuth2(options2){if(!options2||!options2.reason)throw new Error("[\
@octokit/auth-unauthenticated] No reason passed to createUnauthenticatedAuth");return Object.assign(auth6.bind(null,options2.reason),{hook:hook6.bind(null,options2.reason)})},VERSION14="8.0.4";function addEventHandler(state,eventName,eventHandler){
if(Array.isArray(eventName)){for(const singleEventName of eventName)addEventHandler(state,singleEventName,eventHandler);return}state.eventHandlers[eventName]||(state.eventHandlers[eventName]=[]),state.
eventHandlers[eventName].push(eventHandler)}var OAuthAppOctokit=Octokit.defaults({userAgent:`octokit-oauth-app.js/${VERSION14} ${getUserAgent()}`});async function emitEvent(state,context){const{name,action}=context;
if(state.eventHandlers[`${name}.${action}`])for(const eventHandler of state.eventHandlers[`${name}.${action}`])await eventHandler(context);if(state.eventHandlers[name])for(const eventHandler of state.
eventHandlers[name])await eventHandler(context)}async function getUserOctokitWithState(state,options2){return state.octokit.auth({type:"oauth-user",...options2,async factory(options22){const octokit=new state.
Octokit({authStrategy:createOAuthUserAuth,auth:options22}),authentication=await octokit.auth({type:"get"});return await emitEvent(state,{name:"token",action:"created",token:authentication.token,scopes:authentication.
scopes,authentication,octokit}),octokit}})}function getWebFlowAuthorizationUrlWithState(state,options2){const optionsWithDefaults={clientId:state.clientId,request:state.octokit.request,...options2,allowSignup:state.
allowSignup??options2.allowSignup,redirectUrl:options2.redirectUrl??state.redirectUrl,scopes:options2.scopes??state.defaultScopes};return getWebFlowAuthorizationUrl({clientType:state.clientType,...optionsWithDefaults})}
async function createTokenWithState(state,options2){const authentication=await state.octokit.auth({type:"oauth-user",...options2});return await emitEvent(state,{name:"token",action:"created",token:authentication.
token,scopes:authentication.scopes,authentication,octokit:new state.Octokit({authStrategy:createOAuthUserAuth,auth:{clientType:state.clientType,clientId:state.clientId,clientSecret:state.clientSecret,
token:authentication.token,scopes:authentication.scopes,refreshToken:authentication.refreshToken,expiresAt:authentication.expiresAt,refreshTokenExpiresAt:authentication.refreshTokenExpiresAt}})}),{authentication}}
async function checkTokenWithState(state,options2){const result=await checkToken({clientType:state.clientType,clientId:state.clientId,clientSecret:state.clientSecret,request:state.octokit.request,...options2});
return Object.assign(result.authentication,{type:"token",tokenType:"oauth"}),result}async function resetTokenWithState(state,options2){const optionsWithDefaults={clientId:state.clientId,clientSecret:state.
clientSecret,request:state.octokit.request,...options2};if(state.clientType==="oauth-app"){const response2=await resetToken({clientType:"oauth-app",...optionsWithDefaults}),authentication2=Object.assign(
response2.authentication,{type:"token",tokenType:"oauth"});return await emitEvent(state,{name:"token",action:"reset",token:response2.authentication.token,scopes:response2.authentication.scopes||void 0,
authentication:authentication2,octokit:new state.Octokit({authStrategy:createOAuthUserAuth,auth:{clientType:state.clientType,clientId:state.clientId,clientSecret:state.clientSecret,token:response2.authentication.
token,scopes:response2.authentication.scopes}})}),{...response2,authentication:authentication2}}const response=await resetToken({clientType:"github-app",...optionsWithDefaults}),authentication=Object.
assign(response.authentication,{type:"token",tokenType:"oauth"});return await emitEvent(state,{name:"token",action:"reset",token:response.authentication.token,authentication,octokit:new state.Octokit(
{authStrategy:createOAuthUserAuth,auth:{clientType:state.clientType,clientId:state.clientId,clientSecret:state.clientSecret,token:response.authentication.token}})}),{...response,authentication}}async function refreshTokenWithState(state,options2){
if(state.clientType==="oauth-app")throw new Error("[@octokit/oauth-app] app.refreshToken() is not supported for OAuth Apps");const response=await refreshToken({clientType:"github-app",clientId:state.clientId,
clientSecret:state.clientSecret,request:state.octokit.request,refreshToken:options2.refreshToken}),authentication=Object.assign(response.authentication,{type:"token",tokenType:"oauth"});return await emitEvent(
state,{name:"token",action:"refreshed",token:response.authentication.token,authentication,octokit:new state.Octokit({authStrategy:createOAuthUserAuth,auth:{clientType:state.clientType,clientId:state.clientId,
clientSecret:state.clientSecret,token:response.authentication.token}})}),{...response,authentication}}async function scopeTokenWithState(state,options2){if(state.clientType==="oauth-app")throw new Error(
"[@octokit/oauth-app] app.scopeToken() is not supported for OAuth Apps");const response=await scopeToken({clientType:"github-app",clientId:state.clientId,clientSecret:state.clientSecret,request:state.
octokit.request,...options2}),authentication=Object.assign(response.authentication,{type:"token",tokenType:"oauth"});return await emitEvent(state,{name:"token",action:"scoped",token:response.authentication.
token,authentication,octokit:new state.Octokit({authStrategy:createOAuthUserAuth,auth:{clientType:state.clientType,clientId:state.clientId,clientSecret:state.clientSecret,token:response.authentication.
token}})}),{...response,authentication}}async function deleteTokenWithState(state,options2){const optionsWithDefaults={clientId:state.clientId,clientSecret:state.clientSecret,request:state.octokit.request,
...options2},response=state.clientType==="oauth-app"?await deleteToken({clientType:"oauth-app",...optionsWithDefaults}):await deleteToken({clientType:"github-app",...optionsWithDefaults});return await emitEvent(
state,{name:"token",action:"deleted",token:options2.token,octokit:new state.Octokit({authStrategy:createUnauthenticatedAuth,auth:{reason:'Handling "token.deleted" event. The access for the token has b\
een revoked.'}})}),response}async function deleteAuthorizationWithState(state,options2){const optionsWithDefaults={clientId:state.clientId,clientSecret:state.clientSecret,request:state.octokit.request,
...options2},response=state.clientType==="oauth-app"?await deleteAuthorization({clientType:"oauth-app",...optionsWithDefaults}):await deleteAuthorization({clientType:"github-app",...optionsWithDefaults});
return await emitEvent(state,{name:"token",action:"deleted",token:options2.token,octokit:new state.Octokit({authStrategy:createUnauthenticatedAuth,auth:{reason:'Handling "token.deleted" event. The acc\
ess for the token has been revoked.'}})}),await emitEvent(state,{name:"authorization",action:"deleted",token:options2.token,octokit:new state.Octokit({authStrategy:createUnauthenticatedAuth,auth:{reason:'\
Handling "authorization.deleted" event. The access for the app has been revoked.'}})}),response}var OAuthApp=class{static VERSION=VERSION14;static defaults(defaults){return class extends this{constructor(...args){
super({...defaults,...args[0]})}}}constructor(options2){const Octokit22=options2.Octokit||OAuthAppOctokit;this.type=options2.clientType||"oauth-app";const octokit=new Octokit22({authStrategy:createOAuthAppAuth,
auth:{clientType:this.type,clientId:options2.clientId,clientSecret:options2.clientSecret}}),state={clientType:this.type,clientId:options2.clientId,clientSecret:options2.clientSecret,defaultScopes:options2.
defaultScopes||[],allowSignup:options2.allowSignup,baseUrl:options2.baseUrl,redirectUrl:options2.redirectUrl,log:options2.log,Octokit:Octokit22,octokit,eventHandlers:{}};this.on=addEventHandler.bind(null,
state),this.octokit=octokit,this.getUserOctokit=getUserOctokitWithState.bind(null,state),this.getWebFlowAuthorizationUrl=getWebFlowAuthorizationUrlWithState.bind(null,state),this.createToken=createTokenWithState.
bind(null,state),this.checkToken=checkTokenWithState.bind(null,state),this.resetToken=resetTokenWithState.bind(null,state),this.refreshToken=refreshTokenWithState.bind(null,state),this.scopeToken=scopeTokenWithState.
bind(null,state),this.deleteToken=deleteTokenWithState.bind(null,state),this.deleteAuthorization=deleteAuthorizationWithState.bind(null,state)}type;on;octokit;getUserOctokit;getWebFlowAuthorizationUrl;createToken;checkToken;resetToken;refreshToken;scopeToken;deleteToken;deleteAuthorization},
VERSION15="6.0.0";async function sign(secret,payload){if(!secret||!payload)throw new TypeError("[@octokit/webhooks-methods] secret & payload required for sign()");if(typeof payload!="string")throw new TypeError(
"[@octokit/webhooks-methods] payload must be a string");const algorithm="sha256";return`${algorithm}=${(0,import_node_crypto3.createHmac)(algorithm,secret).update(payload).digest("hex")}`}sign.VERSION=
VERSION15;async function verify(secret,eventPayload,signature){if(!secret||!eventPayload||!signature)throw new TypeError("[@octokit/webhooks-methods] secret, eventPayload & signature required");if(typeof eventPayload!=
"string")throw new TypeError("[@octokit/webhooks-methods] eventPayload must be a string");const signatureBuffer=import_node_buffer.Buffer.from(signature),verificationBuffer=import_node_buffer.Buffer.from(
await sign(secret,eventPayload));return signatureBuffer.length!==verificationBuffer.length?!1:(0,import_node_crypto4.timingSafeEqual)(signatureBuffer,verificationBuffer)}verify.VERSION=VERSION15;async function verifyWithFallback(secret,payload,signature,additionalSecrets){
if(await verify(secret,payload,signature))return!0;if(additionalSecrets!==void 0)for(const s of additionalSecrets){const v=await verify(s,payload,signature);if(v)return v}return!1}var createLogger2=(logger={})=>(typeof logger.
debug!="function"&&(logger.debug=()=>{}),typeof logger.info!="function"&&(logger.info=()=>{}),typeof logger.warn!="function"&&(logger.warn=console.warn.bind(console)),typeof logger.error!="function"&&
(logger.error=console.error.bind(console)),logger),emitterEventNames=["branch_protection_configuration","branch_protection_configuration.disabled","branch_protection_configuration.enabled","branch_pro\
tection_rule","branch_protection_rule.created","branch_protection_rule.deleted","branch_protection_rule.edited","check_run","check_run.completed","check_run.created","check_run.requested_action","chec\
k_run.rerequested","check_suite","check_suite.completed","check_suite.requested","check_suite.rerequested","code_scanning_alert","code_scanning_alert.appeared_in_branch","code_scanning_alert.closed_by\
_user","code_scanning_alert.created","code_scanning_alert.fixed","code_scanning_alert.reopened","code_scanning_alert.reopened_by_user","code_scanning_alert.updated_assignment","commit_comment","commit\
_comment.created","create","custom_property","custom_property.created","custom_property.deleted","custom_property.promote_to_enterprise","custom_property.updated","custom_property_values","custom_prop\
erty_values.updated","delete","dependabot_alert","dependabot_alert.assignees_changed","dependabot_alert.auto_dismissed","dependabot_alert.auto_reopened","dependabot_alert.created","dependabot_alert.di\
smissed","dependabot_alert.fixed","dependabot_alert.reintroduced","dependabot_alert.reopened","deploy_key","deploy_key.created","deploy_key.deleted","deployment","deployment.created","deployment_prote\
ction_rule","deployment_protection_rule.requested","deployment_review","deployment_review.approved","deployment_review.rejected","deployment_review.requested","deployment_status","deployment_status.cr\
eated","discussion","discussion.answered","discussion.category_changed","discussion.closed","discussion.created","discussion.deleted","discussion.edited","discussion.labeled","discussion.locked","disc\
ussion.pinned","discussion.reopened","discussion.transferred","discussion.unanswered","discussion.unlabeled","discussion.unlocked","discussion.unpinned","discussion_comment","discussion_comment.create\
d","discussion_comment.deleted","discussion_comment.edited","fork","github_app_authorization","github_app_authorization.revoked","gollum","installation","installation.created","installation.deleted","\
installation.new_permissions_accepted","installation.suspend","installation.unsuspend","installation_repositories","installation_repositories.added","installation_repositories.removed","installation_t\
arget","installation_target.renamed","issue_comment","issue_comment.created","issue_comment.deleted","issue_comment.edited","issue_comment.pinned","issue_comment.unpinned","issue_dependencies","issue_\
dependencies.blocked_by_added","issue_dependencies.blocked_by_removed","issue_dependencies.blocking_added","issue_dependencies.blocking_removed","issue_relates_to","issue_relates_to.relates_to_added",
"issue_relates_to.relates_to_removed","issues","issues.assigned","issues.closed","issues.deleted","issues.demilestoned","issues.edited","issues.field_added","issues.field_removed","issues.labeled","is\
sues.locked","issues.milestoned","issues.opened","issues.pinned","issues.reopened","issues.transferred","issues.typed","issues.unassigned","issues.unlabeled","issues.unlocked","issues.unpinned","issue\
s.untyped","label","label.archived","label.created","label.deleted","label.edited","label.unarchived","marketplace_purchase","marketplace_purchase.cancelled","marketplace_purchase.changed","marketplac\
e_purchase.pending_change","marketplace_purchase.pending_change_cancelled","marketplace_purchase.purchased","member","member.added","member.edited","member.removed","membership","membership.added","me\
mbership.removed","merge_group","merge_group.checks_requested","merge_group.destroyed","meta","meta.deleted","milestone","milestone.closed","milestone.created","milestone.deleted","milestone.edited","\
milestone.opened","org_block","org_block.blocked","org_block.unblocked","organization","organization.deleted","organization.member_added","organization.member_invited","organization.member_removed","o\
rganization.renamed","package","package.published","package.updated","page_build","personal_access_token_request","personal_access_token_request.approved","personal_access_token_request.cancelled","pe\
rsonal_access_token_request.created","personal_access_token_request.denied","ping","project","project.closed","project.created","project.deleted","project.edited","project.reopened","project_card","pr\
oject_card.converted","project_card.created","project_card.deleted","project_card.edited","project_card.moved","project_column","project_column.created","project_column.deleted","project_column.edited",
"project_column.moved","projects_v2","projects_v2.closed","projects_v2.created","projects_v2.deleted","projects_v2.edited","projects_v2.reopened","projects_v2_item","projects_v2_item.archived","projec\
ts_v2_item.converted","projects_v2_item.created","projects_v2_item.deleted","projects_v2_item.edited","projects_v2_item.reordered","projects_v2_item.restored","projects_v2_status_update","projects_v2_\
status_update.created","projects_v2_status_update.deleted","projects_v2_status_update.edited","public","pull_request","pull_request.assigned","pull_request.auto_merge_disabled","pull_request.auto_merg\
e_enabled","pull_request.closed","pull_request.converted_to_draft","pull_request.demilestoned","pull_request.dequeued","pull_request.edited","pull_request.enqueued","pull_request.labeled","pull_reques\
t.locked","pull_request.milestoned","pull_request.opened","pull_request.ready_for_review","pull_request.reopened","pull_request.review_request_removed","pull_request.review_requested","pull_request.st\
acked","pull_request.synchronize","pull_request.unassigned","pull_request.unlabeled","pull_request.unlocked","pull_request_review","pull_request_review.dismissed","pull_request_review.edited","pull_re\
quest_review.submitted","pull_request_review_comment","pull_request_review_comment.created","pull_request_review_comment.deleted","pull_request_review_comment.edited","pull_request_review_thread","pul\
l_request_review_thread.resolved","pull_request_review_thread.unresolved","push","registry_package","registry_package.published","registry_package.updated","release","release.created","release.deleted",
"release.edited","release.prereleased","release.published","release.released","release.unpublished","repository","repository.archived","repository.created","repository.deleted","repository.edited","re\
pository.privatized","repository.publicized","repository.renamed","repository.transferred","repository.unarchived","repository_advisory","repository_advisory.published","repository_advisory.reported",
"repository_dispatch","repository_dispatch.sample.collected","repository_import","repository_ruleset","repository_ruleset.created","repository_ruleset.deleted","repository_ruleset.edited","repository_\
vulnerability_alert","repository_vulnerability_alert.create","repository_vulnerability_alert.dismiss","repository_vulnerability_alert.reopen","repository_vulnerability_alert.resolve","secret_scanning_\
alert","secret_scanning_alert.assigned","secret_scanning_alert.created","secret_scanning_alert.metadata_created","secret_scanning_alert.metadata_removed","secret_scanning_alert.publicly_leaked","secre\
t_scanning_alert.reopened","secret_scanning_alert.resolved","secret_scanning_alert.unassigned","secret_scanning_alert.validated","secret_scanning_alert_location","secret_scanning_alert_location.create\
d","secret_scanning_scan","secret_scanning_scan.completed","security_advisory","security_advisory.published","security_advisory.updated","security_advisory.withdrawn","security_and_analysis","sponsors\
hip","sponsorship.cancelled","sponsorship.created","sponsorship.edited","sponsorship.pending_cancellation","sponsorship.pending_tier_change","sponsorship.tier_changed","star","star.created","star.dele\
ted","status","sub_issues","sub_issues.parent_issue_added","sub_issues.parent_issue_removed","sub_issues.sub_issue_added","sub_issues.sub_issue_removed","team","team.added_to_repository","team.created",
"team.deleted","team.edited","team.removed_from_repository","team_add","watch","watch.started","workflow_dispatch","workflow_job","workflow_job.completed","workflow_job.in_progress","workflow_job.queu\
ed","workflow_job.waiting","workflow_run","workflow_run.completed","workflow_run.in_progress","workflow_run.requested"];function validateEventName(eventName,options2={}){if(typeof eventName!="string")
throw new TypeError("eventName must be of type string");if(eventName==="*")throw new TypeError('Using the "*" event with the regular Webhooks.on() function is not supported. Please use the Webhooks.on\
Any() method instead');if(eventName==="error")throw new TypeError('Using the "error" event with the regular Webhooks.on() function is not supported. Please use the Webhooks.onError() method instead');
if(options2.onUnknownEventName!=="ignore"&&!emitterEventNames.includes(eventName)){if(options2.onUnknownEventName!=="warn")throw new TypeError(`"${eventName}" is not a known webhook name (https://deve\
loper.github.com/v3/activity/events/types/)`);(options2.log||console).warn(`"${eventName}" is not a known webhook name (https://developer.github.com/v3/activity/events/types/)`)}}function handleEventHandlers(state,webhookName,handler2){
state.hooks[webhookName]||(state.hooks[webhookName]=[]),state.hooks[webhookName].push(handler2)}function receiverOn(state,webhookNameOrNames,handler2){if(Array.isArray(webhookNameOrNames)){webhookNameOrNames.
forEach(webhookName=>receiverOn(state,webhookName,handler2));return}validateEventName(webhookNameOrNames,{onUnknownEventName:"warn",log:state.log}),handleEventHandlers(state,webhookNameOrNames,handler2)}
function receiverOnAny(state,handler2){handleEventHandlers(state,"*",handler2)}function receiverOnError(state,handler2){handleEventHandlers(state,"error",handler2)}function wrapErrorHandler(handler2,error){
let returnValue;try{returnValue=handler2(error)}catch(error2){console.log('FATAL: Error occurred in "error" event handler'),console.log(error2)}returnValue&&returnValue.catch&&returnValue.catch(error2=>{
console.log('FATAL: Error occurred in "error" event handler'),console.log(error2)})}function getHooks(state,eventPayloadAction,eventName){const hooks=[state.hooks[eventName],state.hooks["*"]];return eventPayloadAction&&
hooks.unshift(state.hooks[`${eventName}.${eventPayloadAction}`]),[].concat(...hooks.filter(Boolean))}function receiverHandle(state,event){const errorHandlers=state.hooks.error||[];if(event instanceof Error){
const error=Object.assign(new AggregateError([event],event.message),{event});return errorHandlers.forEach(handler2=>wrapErrorHandler(handler2,error)),Promise.reject(error)}if(!event||!event.name){const error=new Error(
"Event name not passed");throw new AggregateError([error],error.message)}if(!event.payload){const error=new Error("Event name not passed");throw new AggregateError([error],error.message)}const hooks=getHooks(
state,"action"in event.payload?event.payload.action:null,event.name);if(hooks.length===0)return Promise.resolve();const errors=[],promises=hooks.map(handler2=>{let promise=Promise.resolve(event);return state.
transform&&(promise=promise.then(state.transform)),promise.then(event2=>handler2(event2)).catch(error=>{(error===null||typeof error!="object"&&typeof error!="function")&&(error=new Error(String(error),
{cause:error})),errors.push(Object.assign(error,{event}))})});return Promise.all(promises).then(()=>{if(errors.length===0)return;const error=new AggregateError(errors,errors.map(error2=>error2.message).
join(`
`));throw Object.assign(error,{event}),errorHandlers.forEach(handler2=>wrapErrorHandler(handler2,error)),error})}function removeListener(state,webhookNameOrNames,handler2){if(Array.isArray(webhookNameOrNames)){
webhookNameOrNames.forEach(webhookName=>removeListener(state,webhookName,handler2));return}if(state.hooks[webhookNameOrNames]){for(let i=state.hooks[webhookNameOrNames].length-1;i>=0;i--)if(state.hooks[webhookNameOrNames][i]===
handler2){state.hooks[webhookNameOrNames].splice(i,1);return}}}function createEventHandler(options2){const state={hooks:{},log:createLogger2(options2&&options2.log)};return options2&&options2.transform&&
(state.transform=options2.transform),{on:receiverOn.bind(null,state),onAny:receiverOnAny.bind(null,state),onError:receiverOnError.bind(null,state),removeListener:removeListener.bind(null,state),receive:receiverHandle.
bind(null,state)}}async function verifyAndParse(secret,event,additionalSecrets){if(!await verifyWithFallback(secret,event.payload,event.signature,additionalSecrets).catch(()=>!1)){const error=new Error(
"[@octokit/webhooks] signature does not match event payload and secret");return error.event=event,error.status=400,error}let payload;try{payload=JSON.parse(event.payload)}catch(error){throw error.message=
"Invalid JSON",error.status=400,new AggregateError([error],error.message)}return{id:event.id,name:event.name,payload}}async function verifyAndReceive(state,event){return state.eventHandler.receive(await verifyAndParse(
state.secret,event,state.additionalSecrets))}function normalizeTrailingSlashes(path){let i=path.length;if(i===0)return"/";for(;i>0&&path.charCodeAt(--i)===47;);return i===-1?"/":path.slice(0,i+1)}var isApplicationJsonRE=/^\s*(application\/json)\s*(?:;|$)/u,
WEBHOOK_HEADERS=["x-github-event","x-hub-signature-256","x-github-delivery"];function createMiddleware(options2){const{handleResponse:handleResponse3,getRequestHeader:getRequestHeader3,getPayload:getPayload3}=options2;
return function(webhooks2,options22){const middlewarePath=normalizeTrailingSlashes(options22.path);return async function(request2,response,next){let pathname;try{pathname=new URL(normalizeTrailingSlashes(
request2.url),"http://localhost").pathname}catch{return handleResponse3(JSON.stringify({error:`Request URL could not be parsed: ${request2.url}`}),422,{"content-type":"application/json"},response)}if(pathname!==
middlewarePath)return next?.(),handleResponse3(null);if(request2.method!=="POST")return handleResponse3(JSON.stringify({error:`Unknown route: ${request2.method} ${pathname}`}),404,{"content-type":"app\
lication/json"},response);const contentType=getRequestHeader3(request2,"content-type");if(typeof contentType!="string"||!isApplicationJsonRE.test(contentType))return handleResponse3(JSON.stringify({error:'\
Unsupported "Content-Type" header value. Must be "application/json"'}),415,{"content-type":"application/json",accept:"application/json"},response);const missingHeaders=WEBHOOK_HEADERS.filter(header=>getRequestHeader3(
request2,header)==null).join(", ");if(missingHeaders)return handleResponse3(JSON.stringify({error:`Required headers missing: ${missingHeaders}`}),400,{"content-type":"application/json",accept:"applica\
tion/json"},response);const eventName=getRequestHeader3(request2,"x-github-event"),signature=getRequestHeader3(request2,"x-hub-signature-256"),id=getRequestHeader3(request2,"x-github-delivery");options22.
log.debug(`${eventName} event received (id: ${id})`);let didTimeout=!1,timeout;const timeoutPromise=new Promise(resolve=>{timeout=setTimeout(()=>{didTimeout=!0,resolve(handleResponse3(`still processin\
g
`,202,{"Content-Type":"text/plain",accept:"application/json"},response))},options22.timeout)}),processWebhook=async()=>{try{const payload=await getPayload3(request2);return await webhooks2.verifyAndReceive(
{id,name:eventName,payload,signature}),clearTimeout(timeout),didTimeout?handleResponse3(null):handleResponse3(`ok
`,200,{"content-type":"text/plain",accept:"application/json"},response)}catch(error){if(clearTimeout(timeout),didTimeout)return handleResponse3(null);const err=Array.from(error.errors)[0],errorMessage=err.
message?`${err.name}: ${err.message}`:"Error: An Unspecified error occurred",statusCode=typeof err.status<"u"?err.status:500;return options22.log.error(error),handleResponse3(JSON.stringify({error:errorMessage}),
statusCode,{"content-type":"application/json",accept:"application/json"},response)}};return await Promise.race([timeoutPromise,processWebhook()])}}}function handleResponse(body,status=200,headers={},response){
return body===null?!1:(headers["content-length"]=body.length.toString(),response.writeHead(status,headers).end(body),!0)}function getRequestHeader(request2,key){return request2.headers[key]}function concatUint8Array(data){
if(data.length===0)return new Uint8Array(0);let totalLength=0;for(let i=0;i<data.length;i++)totalLength+=data[i].length;if(totalLength===0)return new Uint8Array(0);const result=new Uint8Array(totalLength);
let offset=0;for(let i=0;i<data.length;i++)result.set(data[i],offset),offset+=data[i].length;return result}var textDecoder=new TextDecoder("utf-8",{fatal:!1}),decode=textDecoder.decode.bind(textDecoder);
async function getPayload(request2){if(typeof request2.body=="object"&&"rawBody"in request2&&request2.rawBody instanceof Uint8Array)return decode(request2.rawBody);if(typeof request2.body=="string")return request2.
body;const payload=await getPayloadFromRequestStream(request2);return decode(payload)}function getPayloadFromRequestStream(request2){return new Promise((resolve,reject)=>{let data=[];request2.on("erro\
r",error=>reject(new AggregateError([error],error.message))),request2.on("data",data.push.bind(data)),request2.on("end",()=>{const result=concatUint8Array(data);queueMicrotask(()=>resolve(result))})})}
function createNodeMiddleware(webhooks2,{path="/api/github/webhooks",log=createLogger2(),timeout=9e3}={}){return createMiddleware({handleResponse,getRequestHeader,getPayload})(webhooks2,{path,log,timeout})}
var Webhooks=class{sign;verify;on;onAny;onError;removeListener;receive;verifyAndReceive;verifyAndParse;constructor(options2){if(!options2||!options2.secret)throw new Error("[@octokit/webhooks] options\
.secret required");const state={eventHandler:createEventHandler(options2),secret:options2.secret,additionalSecrets:options2.additionalSecrets,hooks:{},log:createLogger2(options2.log)};this.sign=sign.bind(
null,options2.secret),this.verify=verify.bind(null,options2.secret),this.on=state.eventHandler.on,this.onAny=state.eventHandler.onAny,this.onError=state.eventHandler.onError,this.removeListener=state.
eventHandler.removeListener,this.receive=state.eventHandler.receive,this.verifyAndReceive=verifyAndReceive.bind(null,state),this.verifyAndParse=async event=>verifyAndParse(state.secret,event,state.additionalSecrets)}},
VERSION16="0.0.0-development";function normalizePaginatedListResponse2(response){if(!response.data)return{...response,data:[]};if(!(("total_count"in response.data||"total_commits"in response.data)&&!("\
url"in response.data)))return response;const incompleteResults=response.data.incomplete_results,repositorySelection=response.data.repository_selection,totalCount=response.data.total_count,totalCommits=response.
data.total_commits;delete response.data.incomplete_results,delete response.data.repository_selection,delete response.data.total_count,delete response.data.total_commits;const namespaceKey=Object.keys(
response.data)[0],data=response.data[namespaceKey];return response.data=data,typeof incompleteResults<"u"&&(response.data.incomplete_results=incompleteResults),typeof repositorySelection<"u"&&(response.
data.repository_selection=repositorySelection),response.data.total_count=totalCount,response.data.total_commits=totalCommits,response}function iterator2(octokit,route,parameters){const options2=typeof route==
"function"?route.endpoint(parameters):octokit.request.endpoint(route,parameters),requestMethod=typeof route=="function"?route:octokit.request,method=options2.method,headers=options2.headers;let url=options2.
url;return{[Symbol.asyncIterator]:()=>({async next(){if(!url)return{done:!0};try{const response=await requestMethod({method,url,headers}),normalizedResponse=normalizePaginatedListResponse2(response);if(url=
((normalizedResponse.headers.link||"").match(/<([^<>]+)>;\s*rel="next"/)||[])[1],!url&&"total_commits"in normalizedResponse.data){const parsedUrl=new URL(normalizedResponse.url),params=parsedUrl.searchParams,
page=parseInt(params.get("page")||"1",10),per_page=parseInt(params.get("per_page")||"250",10);page*per_page<normalizedResponse.data.total_commits&&(params.set("page",String(page+1)),url=parsedUrl.toString())}
return{value:normalizedResponse}}catch(error){if(error.status!==409)throw error;return url="",{value:{status:200,headers:{},data:[]}}}}})}}function paginate2(octokit,route,parameters,mapFn){return typeof parameters==
"function"&&(mapFn=parameters,parameters=void 0),gather2(octokit,[],iterator2(octokit,route,parameters)[Symbol.asyncIterator](),mapFn)}function gather2(octokit,results,iterator22,mapFn){return iterator22.
next().then(result=>{if(result.done)return results;let earlyExit=!1;function done(){earlyExit=!0}return results=results.concat(mapFn?mapFn(result.value,done):result.value.data),earlyExit?results:gather2(
octokit,results,iterator22,mapFn)})}var composePaginateRest2=Object.assign(paginate2,{iterator:iterator2});function paginateRest2(octokit){return{paginate:Object.assign(paginate2.bind(null,octokit),{iterator:iterator2.
bind(null,octokit)})}}paginateRest2.VERSION=VERSION16;var VERSION17="16.1.5";function webhooks(appOctokit,options2){return new Webhooks({secret:options2.secret,transform:async event=>{if(!("installati\
on"in event.payload)||typeof event.payload.installation!="object"){const octokit2=new appOctokit.constructor({authStrategy:createUnauthenticatedAuth,auth:{reason:'"installation" key missing in webhook\
 event payload'}});return{...event,octokit:octokit2}}const installationId=event.payload.installation.id,octokit=await appOctokit.auth({type:"installation",installationId,factory(auth7){return new auth7.
octokit.constructor({...auth7.octokitOptions,authStrategy:createAppAuth,auth:{...auth7,installationId}})}});return octokit.hook.before("request",options22=>{options22.headers["x-github-delivery"]=event.
id}),{...event,octokit}}})}async function getInstallationOctokit(app,installationId){return app.octokit.auth({type:"installation",installationId,factory(auth7){const options2={...auth7.octokitOptions,
authStrategy:createAppAuth,auth:{...auth7,installationId}};return new auth7.octokit.constructor(options2)}})}function eachInstallationFactory(app){return Object.assign(eachInstallation.bind(null,app),
{iterator:eachInstallationIterator.bind(null,app)})}async function eachInstallation(app,callback){const i=eachInstallationIterator(app)[Symbol.asyncIterator]();let result=await i.next();for(;!result.done;)
await callback(result.value),result=await i.next()}function eachInstallationIterator(app){return{async*[Symbol.asyncIterator](){const iterator3=composePaginateRest2.iterator(app.octokit,"GET /app/inst\
allations");for await(const{data:installations}of iterator3)for(const installation of installations)yield{octokit:await getInstallationOctokit(app,installation.id),installation}}}}function eachRepositoryFactory(app){
return Object.assign(eachRepository.bind(null,app),{iterator:eachRepositoryIterator.bind(null,app)})}async function eachRepository(app,queryOrCallback,callback){const i=eachRepositoryIterator(app,callback?
queryOrCallback:void 0)[Symbol.asyncIterator]();let result=await i.next();for(;!result.done;)callback?await callback(result.value):await queryOrCallback(result.value),result=await i.next()}function singleInstallationIterator(app,installationId){
return{async*[Symbol.asyncIterator](){yield{octokit:await app.getInstallationOctokit(installationId)}}}}function eachRepositoryIterator(app,query){return{async*[Symbol.asyncIterator](){const iterator3=query?
singleInstallationIterator(app,query.installationId):app.eachInstallation.iterator();for await(const{octokit}of iterator3){const repositoriesIterator=composePaginateRest2.iterator(octokit,"GET /instal\
lation/repositories");for await(const{data:repositories}of repositoriesIterator)for(const repository of repositories)yield{octokit,repository}}}}}function getInstallationUrlFactory(app){let installationUrlBasePromise;
return async function(options2={}){installationUrlBasePromise||(installationUrlBasePromise=getInstallationUrlBase(app));const installationUrlBase=await installationUrlBasePromise,installationUrl=new URL(
installationUrlBase);return options2.target_id!==void 0&&(installationUrl.pathname+="/permissions",installationUrl.searchParams.append("target_id",options2.target_id.toFixed())),options2.state!==void 0&&
installationUrl.searchParams.append("state",options2.state),installationUrl.href}}async function getInstallationUrlBase(app){const{data:appInfo}=await app.octokit.request("GET /app");if(!appInfo)throw new Error(
"[@octokit/app] unable to fetch metadata for app");return`${appInfo.html_url}/installations/new`}var App=class{static VERSION=VERSION17;static defaults(defaults){return class extends this{constructor(...args){
super({...defaults,...args[0]})}}}octokit;webhooks;oauth;getInstallationOctokit;eachInstallation;eachRepository;getInstallationUrl;log;constructor(options2){const Octokit3=options2.Octokit||Octokit,authOptions=Object.
assign({appId:options2.appId,privateKey:options2.privateKey},options2.oauth?{clientId:options2.oauth.clientId,clientSecret:options2.oauth.clientSecret}:{}),octokitOptions={authStrategy:createAppAuth,auth:authOptions};
"log"in options2&&typeof options2.log<"u"&&(octokitOptions.log=options2.log),this.octokit=new Octokit3(octokitOptions),this.log=Object.assign({debug:()=>{},info:()=>{},warn:console.warn.bind(console),
error:console.error.bind(console)},options2.log),options2.webhooks?this.webhooks=webhooks(this.octokit,options2.webhooks):Object.defineProperty(this,"webhooks",{get(){throw new Error("[@octokit/app] w\
ebhooks option not set")}}),options2.oauth?this.oauth=new OAuthApp({...options2.oauth,clientType:"github-app",Octokit:Octokit3}):Object.defineProperty(this,"oauth",{get(){throw new Error("[@octokit/ap\
p] oauth.clientId / oauth.clientSecret options are not set")}}),this.getInstallationOctokit=getInstallationOctokit.bind(null,this),this.eachInstallation=eachInstallationFactory(this),this.eachRepository=
eachRepositoryFactory(this),this.getInstallationUrl=getInstallationUrlFactory(this)}},VERSION18="0.0.0-development",Octokit2=Octokit.plugin(restEndpointMethods,paginateRest,paginateGraphQL,retry,throttling).
defaults({userAgent:`octokit.js/${VERSION18}`,throttle:{onRateLimit,onSecondaryRateLimit}});function onRateLimit(retryAfter,options2,octokit){if(octokit.log.warn(`Request quota exhausted for request ${options2.
method} ${options2.url}`),options2.request.retryCount===0)return octokit.log.info(`Retrying after ${retryAfter} seconds!`),!0}function onSecondaryRateLimit(retryAfter,options2,octokit){if(octokit.log.
warn(`SecondaryRateLimit detected for request ${options2.method} ${options2.url}`),options2.request.retryCount===0)return octokit.log.info(`Retrying after ${retryAfter} seconds!`),!0}var App2=App.defaults(
{Octokit:Octokit2}),OAuthApp2=OAuthApp.defaults({Octokit:Octokit2}),API_VERSION="2022-11-28",MAX_WAIT_SECONDS=90,MAX_WAITS=2,shouldWait=(seconds,_request,_octokit,waits)=>seconds<=MAX_WAIT_SECONDS&&waits<
MAX_WAITS;function isWrite({method,url,query}){return url.endsWith("/graphql")?/^\s*mutation\b/.test(String(query)):method!=="GET"&&!/\/git\/(trees|commits)$/.test(url)}function createOctokit({token,apiUrl,
graphqlUrl,fetch:fetch2,timeout,beforeWrite}){const unpaced=new import_bottleneck.default.Group({}),seconds=timeoutIn(process.env),octokit=new Octokit2({auth:token,baseUrl:apiUrl.replace(/\/$/,""),userAgent:"\
driftmend",request:{fetch:withDeadline(seconds,fetch2,timeout)},retry:{doNotRetry:[400,401,403,404,409,410,422,429,451],retryAfterBaseValue:1e3*Math.min(1,seconds/DEFAULT_TIMEOUT_SECONDS)**2},throttle:{
onRateLimit:shouldWait,onSecondaryRateLimit:shouldWait,write:unpaced,notifications:unpaced}});return octokit.hook.before("request",async request2=>{beforeWrite&&isWrite(request2)&&await beforeWrite(),
request2.method==="POST"&&request2.url.endsWith("/graphql")?request2.url=graphqlUrl:request2.headers["x-github-api-version"]=API_VERSION}),octokit}var LABEL="driftmend";function postOf({id,number:number2,
html_url,body,updated_at,user,state}){const isClosed=state==="closed";return{id:number2??Number(id),url:html_url,body:body??"",updatedAt:updated_at,user,isClosed}}function boardOf(requests){return{find:async isIt=>(await requests.
list()).map(postOf).find(isIt),create:async body=>postOf((await requests.create(body)).data),update:async(id,body)=>postOf((await requests.update(id,body)).data)}}var conversationBoard=({api,name},issue_number)=>boardOf(
{list:()=>api.paginate(api.rest.issues.listComments,{...name,issue_number,per_page:100}),create:body=>api.rest.issues.createComment({...name,...import_github_write_shared.NO_RETRY,issue_number,body}),
update:(comment_id,body)=>api.rest.issues.updateComment({...name,comment_id,body})}),threadBoard=({api,name},pull_number,thread)=>boardOf({list:()=>api.paginate(api.rest.pulls.listReviewComments,{...name,
pull_number,per_page:100}),create:body=>api.rest.pulls.createReplyForReviewComment({...name,...import_github_write_shared.NO_RETRY,pull_number,comment_id:thread,body}),update:(comment_id,body)=>api.rest.
pulls.updateReviewComment({...name,comment_id,body})}),commitBoard=({api,name},commit_sha)=>boardOf({list:()=>api.paginate(api.rest.repos.listCommentsForCommit,{...name,commit_sha,per_page:100}),create:body=>api.
rest.repos.createCommitComment({...name,...import_github_write_shared.NO_RETRY,commit_sha,body}),update:(comment_id,body)=>api.rest.repos.updateCommitComment({...name,comment_id,body})});async function findIssue({
api,name},authors,isIt){for(const creator of new Set(authors)){const query={...name,creator,state:"all",per_page:100};for await(const{data}of api.paginate.iterator(api.rest.issues.listForRepo,query)){
const found=data.filter(({user,pull_request})=>!pull_request&&user?.login===creator).map(postOf).find(isIt);if(found)return found}}}function issueBoard(repository,authors,title){const{api,name}=repository;
return{find:isIt=>findIssue(repository,authors,isIt),create:async body=>postOf((await api.rest.issues.create({...name,...import_github_write_shared.NO_RETRY,title,body,labels:[LABEL]})).data),update:async(issue_number,body)=>postOf(
(await api.rest.issues.update({...name,issue_number,body,state:"open"})).data)}}var find=(board,{marker,authors})=>board.find(({user,body})=>authors.includes(user?.login??"")&&body.startsWith(marker));
async function updatePost(board,post){const{id,body,mayExist}=post;if(id!==void 0)try{return await board.update(id,body)}catch(error){if((0,import_github_api_shared.statusOf)(error)!==404&&(0,import_github_api_shared.statusOf)(
error)!==410)throw error}else if(!mayExist)return;const found=await find(board,post);return found&&(found.body!==body||found.isClosed)?board.update(found.id,body):found}var postOnce=async(board,post)=>await updatePost(
board,post)??(0,import_github_write_shared.createOnce)(()=>board.create(post.body),()=>find(board,post));/*! Bundled license information:

content-type/dist/index.js:
  (*!
   * content-type
   * Copyright(c) 2015 Douglas Christopher Wilson
   * MIT Licensed
   *)

@octokit/request-error/dist-src/index.js:
  (* v8 ignore else -- @preserve -- Bug with vitest coverage where it sees an else branch that doesn't exist *)

@octokit/request/dist-bundle/index.js:
  (* v8 ignore next -- @preserve *)
  (* v8 ignore else -- @preserve *)

@octokit/graphql/dist-bundle/index.js:
  (* v8 ignore if -- @preserve *)

@octokit/plugin-paginate-rest/dist-bundle/index.js:
@octokit/auth-oauth-app/dist-bundle/index.js:
@octokit/plugin-paginate-rest/dist-bundle/index.js:
  (* v8 ignore next -- @preserve *)

@octokit/oauth-methods/dist-bundle/index.js:
  (* v8 ignore next: we always pass a custom request in tests -- @preserve *)

@octokit/auth-oauth-device/dist-bundle/index.js:
  (* v8 ignore next 2 -- @preserve *)

@octokit/auth-oauth-user/dist-bundle/index.js:
  (* v8 ignore if -- @preserve *)
  (* v8 ignore next -- @preserve *)

toad-cache/dist/toad-cache.mjs:
  (**
   * toad-cache
   *
   * @copyright 2026 Igor Savin <kibertoad@gmail.com>
   * @license MIT
   * @version 3.7.3
   *)

@octokit/auth-app/dist-node/index.js:
  (* v8 ignore next - permissions are optional per OpenAPI spec, but we think that is incorrect -- @preserve *)
  (* v8 ignore next - repositorySelection are optional per OpenAPI spec, but we think that is incorrect -- @preserve *)
  (* v8 ignore start - due to skipped tests, see https://github.com/octokit/auth-app.js/pull/580 -- @preserve *)
  (* v8 ignore end -- @preserve *)

octokit/dist-bundle/index.js:
  (* v8 ignore next no need to test internals of the throttle plugin -- @preserve *)
*/0&&(module.exports={ACTIONS_BOT,API_VERSION,LruObject,Octokit,Octokit2,RequestError,Webhooks,advanceBranch,advanceRef,blobReader,branchHead,commitBoard,commitReader,compare,configReader,conversationBoard,
createAppAuth,createCommit,createNodeMiddleware,createOctokit,createTokenAuth,createUnauthenticatedAuth,descendsFrom,findIssue,hasMarker,issueBoard,markerStart,openLedger,ownAuthors,postOnce,readConfig,
readMarker,readText,refHead,request,require_lib,retry,threadBoard,throttling,timeoutIn,updatePost,validateEventName,withDeadline,writeMarker});
